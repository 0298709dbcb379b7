"""Start in each way that may reopen a session, and list those that give an empty one."""

import re

from forkpoint.probe.script import ENTER, Session, start_program

NO_SUCH_ID = "00000000-0000-4000-8000-00000000000{}"


def is_empty(agent: Session) -> bool:
    agent.happens(lambda: False, within=3)  # the prompt can appear before the history is loaded
    return "REPLY-" not in agent.say(f"Message number {len(agent.model.requests)}.")


def run(agent: Session) -> str:
    session = re.findall(r"/session-state/([\w-]+)", agent.say("OLD-TOPIC").text)[0]
    agent.clear()
    agent.say("NEW-TOPIC")
    empty = {}
    agent.restart("--resume", pick="OLD-TOPIC")
    empty["own row"] = is_empty(agent)
    agent.restart(f"--resume={session}")
    empty["own id"] = is_empty(agent)

    agent.relaunch("--resume")
    agent.see("OLD-TOPIC")
    agent.settle()
    agent.press(ENTER)
    agent.unsee(agent.adapter.picked)
    empty["first row"] = is_empty(agent)

    agent.restart(f"--session-id={NO_SUCH_ID.format(1)}")
    empty["unknown --session-id"] = is_empty(agent)
    output, _ = start_program(agent, f"--resume={NO_SUCH_ID.format(2)}", "-p", "Hello.").communicate()
    unknown = "fails" if "No session, task, or name matched" in output else "runs"
    return f"empty: {', '.join(way for way in empty if empty[way]) or 'none'}; unknown --resume {unknown}"
