"""Make files in four ways in a Git project, rewind the turn, and list those that are gone."""

from forkpoint.probe.script import Session, require

FILES = ["tool", "shell", "changed-by-you", "yours"]


def run(agent: Session) -> str:
    tools = agent.adapter
    agent.start_git()
    agent.say("The first message.")
    agent.say(
        "WRONG-TURN",
        tools.write("tool", "new"),
        tools.write("changed-by-you", "new"),
        tools.shell("seq 3 > shell"),
    )
    require(all(map(agent.exists, FILES[:3])), "the turn creates three files")
    agent.plant("changed-by-you", "mine")
    agent.plant("yours", "mine")
    agent.rewind()
    require("WRONG-TURN" not in agent.say("The next message."), "the rewound message is gone")
    return ", ".join(name for name in FILES if not agent.exists(name)) or "nothing"
