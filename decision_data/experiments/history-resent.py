"""Count the requests of three turns, and see whether each repeats the one before it."""

from forkpoint.probe.script import Session


def run(agent: Session) -> str:
    agent.say("The first message.")
    agent.model.plan("Run both.", agent.adapter.shell("echo one"))
    agent.say("Run both.", agent.adapter.shell("echo two"))
    agent.say("A short question?")
    turns = agent.model.turns()
    whole = all(turns[index].extends(turns[index - 1]) for index in range(1, len(turns)))
    return f"{'whole' if whole else 'part'}, {len(turns)} requests"
