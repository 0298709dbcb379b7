"""Fork with agent view turned off, and see whether the result comes back as a subagent's does."""

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    agent.environment = {"CLAUDE_CODE_DISABLE_AGENT_VIEW": "1"}
    agent.say("OLD-TOPIC")
    agent.type("/fork THE-TASK")
    first = agent.sent("THE-TASK")
    require("OLD-TOPIC" in first, "the task starts with the conversation")
    agent.happens(lambda: agent.model.turns(first.answer), within=10)
    agent.settle()
    return "subagent" if first.answer in agent.say("The next message.") else "session"
