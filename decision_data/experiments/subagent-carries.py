"""Fill a conversation with markers, start a subagent, and list those that its first request holds."""

from forkpoint.probe.script import Session, markers


def run(agent: Session) -> str:
    markers.load(agent)
    agent.model.plan("Delegate it.", agent.adapter.delegate("THE-BRIEF"))
    agent.type("Delegate it.")
    requests = agent.wait(
        lambda: [each for each in agent.model.turns("THE-BRIEF") if "Delegate it." not in each],
        "a request that has the brief and not the message that led to it",
    )
    return markers.carried(requests[0])
