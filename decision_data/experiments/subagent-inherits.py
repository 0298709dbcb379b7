"""Fill a conversation with markers, start a subagent that inherits it, and list those that it gets."""

from forkpoint.probe.script import Request, Session, markers, require

OPENING_OF_A_BRIEF = ("<fork-boilerplate>", "Message Type: NEW_TASK\nTask name: /root/side_task")


def run(agent: Session) -> str:
    def briefed() -> list[Request]:
        return [request for opening in OPENING_OF_A_BRIEF for request in agent.model.turns(opening)]

    markers.load(agent)
    require(not briefed(), "the main conversation is not taken for a subagent")
    agent.model.plan("Delegate it.", agent.adapter.delegate("THE-BRIEF", inherit=True))
    agent.type("Delegate it.")
    return markers.carried(agent.wait(briefed, "the subagent's first request")[0])
