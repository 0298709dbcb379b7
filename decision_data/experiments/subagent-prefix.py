"""Compare a subagent's request with the main conversation's, as a prompt cache would."""

from forkpoint.probe.script import Session


def run(agent: Session) -> str:
    before = agent.say("The first message.")
    agent.say("Delegate it.", agent.adapter.delegate("THE-BRIEF"))
    agent.see('Agent "Side task" finished')
    agent.wait_idle()
    own = next(each for each in agent.model.turns("THE-BRIEF") if "Delegate it." not in each)
    prefix = "shared" if own.prompt[0] == before.prompt[0] else "own"
    main = "intact" if agent.say("The next message.").extends(before) else "changed"
    return f"{prefix} prefix, main {main}"
