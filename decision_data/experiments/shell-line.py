"""Paste a line after `!`, and see where it and the next line go."""

from forkpoint.probe.script import ENTER, Session


def run(agent: Session) -> str:
    agent.say("FIRST-MESSAGE")
    agent.send_to_shell("touch $(echo ran && echo printed | tr a-z A-Z >&2)")
    if not agent.happens(lambda: agent.exists("ran"), within=15):
        return "does not run"
    agent.see("PRINTED")
    agent.settle()
    agent.press("touch second")
    agent.settle()
    agent.press(ENTER)
    agent.wait(lambda: agent.exists("second") or agent.model.turns("touch second"), "the next line to arrive")
    if not agent.exists("second"):
        return "runs"
    agent.settle()
    agent.adapter.leave_shell(agent)
    agent.say("A MESSAGE AGAIN")
    return "runs, stays in shell"
