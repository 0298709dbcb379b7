"""Turn agent view off, and list the commands that hand a task to a subagent with the conversation."""

from forkpoint.probe.script import Session, require


def delegates(agent: Session, command: str) -> bool:
    task = f"TASK-FOR-{command[1:]}"
    agent.type(f"{command} {task}")
    unknown = f"Unknown command: {command}"
    agent.wait(lambda: agent.shows(unknown) or agent.model.turns(task), f"a response to {command}")
    if agent.shows(unknown):
        return False
    first = agent.sent(task)
    require("OLD-TOPIC" in first and "<fork-boilerplate>" in first, "a subagent gets the conversation")
    require("<fork-boilerplate>" not in agent.end_of_turn(first.answer), "its result comes back")
    return True


def run(agent: Session) -> str:
    agent.environment = {"CLAUDE_CODE_DISABLE_AGENT_VIEW": "1"}
    agent.say("OLD-TOPIC")
    return ", ".join(command for command in ("/subtask", "/fork") if delegates(agent, command)) or "neither"
