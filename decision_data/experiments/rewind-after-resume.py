"""Resume a conversation that has no checkpoints, restore code, and read another conversation's file."""

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    agent.environment = {"CLAUDE_CODE_DISABLE_FILE_CHECKPOINTING": "1"}
    agent.say("OLD-TOPIC")
    agent.environment = {}
    agent.restart()
    agent.say("NEW-TOPIC", agent.adapter.write("other.txt", "new"))
    agent.reopen("OLD-TOPIC")
    agent.say("WRONG-TURN", agent.adapter.write("own.txt", "new"))
    require(agent.exists("other.txt") and agent.exists("own.txt"), "both files are created")
    agent.plant("other.txt", "mine")
    agent.rewind()
    require(not agent.exists("own.txt"), "the code is restored")
    return (
        "left-alone" if agent.exists("other.txt") and agent.text_of("other.txt") == "mine" else "overwritten"
    )
