"""Send a message with each key during a turn, and see which turn it joins."""

from collections.abc import Callable

from forkpoint.probe.script import ENTER, TAB, Session, require


def turn_joined(agent: Session, task: str, key: str, let_turn_end: Callable[[], object]) -> str:
    message = f"MESSAGE-{len(agent.model.requests)}-MEANWHILE"
    agent.write(message)
    agent.press(key)
    agent.happens(lambda: agent.model.turns(message), within=2)
    let_turn_end()
    if not agent.happens(lambda: agent.model.turns(message), within=15):
        require(agent.draft() == message, "a message that was not sent is still in the input box")
        agent.erase()
        return "not sent"
    request = agent.sent(message)
    agent.end_of_turn(message)
    replies = [turn.answer for turn in agent.model.turns(task) if message not in turn and turn.answer]
    return "next turn" if any(reply in request for reply in replies) else "running turn"


def during_command(agent: Session, task: str, key: str) -> str:
    return turn_joined(agent, task, key, agent.start_job(task).finish)


def before_command(agent: Session, task: str, key: str) -> str:
    """The reply that is held back calls a tool, so that the turn has a later request to join."""
    agent.model.plan(task, agent.adapter.shell("true"))
    agent.model.may_answer.clear()
    agent.type(task)
    agent.sent(task)
    return turn_joined(agent, task, key, agent.model.may_answer.set)


def run(agent: Session) -> str:
    joined = {
        "Enter": during_command(agent, "Run the first job.", ENTER),
        "Tab": during_command(agent, "Run the second job.", TAB),
        "Tab without a command": before_command(agent, "Think it over.", TAB),
    }
    return "; ".join(f"{way}: {turn}" for way, turn in joined.items())
