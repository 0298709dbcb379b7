"""Summarise each side of the second of three turns, and list the turns whose replies are left."""

from forkpoint.probe.script import Session, require


def kept_after(agent: Session, side: str) -> str:
    replies = [agent.say(f"Message {number} for {side}.").answer for number in (1, 2, 3)]
    earlier = len(agent.model.summaries())
    agent.type("/rewind")
    agent.adapter.pick_message(agent, f"Message 2 for {side}.", back=2)
    agent.adapter.choose(agent, f"Summarize {side} here")
    agent.wait(lambda: agent.model.summaries()[earlier:], "a request for a summary")
    agent.settle()
    agent.wait_idle()
    if agent.draft() == f"Message 2 for {side}.":
        agent.erase()
    request = agent.say(f"The message after {side}.")
    require("SUMMARY-" in request, "the summary is sent")
    agent.clear()
    return ", ".join(str(number) for number, reply in enumerate(replies, 1) if reply in request) or "none"


def run(agent: Session) -> str:
    return "; ".join(f"{side}: {kept_after(agent, side)}" for side in ("from", "up to"))
