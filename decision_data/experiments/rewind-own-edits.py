"""Edit two files behind the agent's back, restore code, and see which edits are left."""

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    agent.plant("other.txt", "start")
    agent.say("The first message.", agent.adapter.write("shared.txt", "first"))
    agent.say("WRONG-TURN", agent.adapter.write("shared.txt", "second"))
    require(agent.text_of("shared.txt") == "second", "the agent edits the file")
    names = ("shared", "other")
    for name in names:
        agent.plant(f"{name}.txt", "mine")
    agent.rewind()
    require("WRONG-TURN" not in agent.say("The next message."), "the rewound message is gone")
    return ", ".join(
        f"{name} {'kept' if agent.text_of(f'{name}.txt') == 'mine' else 'overwritten'}" for name in names
    )
