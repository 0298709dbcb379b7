"""Add a line to files that the agent's tool has and has not edited, rewind, and list those that lose it."""

from forkpoint.probe.script import Session, require

FILES = ["shell", "you", "tool and shell", "tool and you"]
BODY = "".join(f"line {number}\n" for number in range(2, 21))


def path_of(file: str) -> str:
    return f"{file.replace(' ', '-')}.txt"


def run(agent: Session) -> str:
    tools = agent.adapter
    for file in FILES:
        agent.plant(path_of(file), f"first\n{BODY}")
    by_tool = [path_of(file) for file in FILES if "tool" in file]
    agent.say("The first message.", *map(tools.read, by_tool))
    agent.say(
        "WRONG-TURN",
        *(tools.write(path, f"edited\n{BODY}") for path in by_tool),
        tools.write("control.txt", "new"),
        tools.shell("echo added | tee -a shell.txt tool-and-shell.txt"),
    )
    for path in ("you.txt", "tool-and-you.txt"):
        agent.plant(path, agent.text_of(path) + "added\n")
    require(all("edited" in agent.text_of(path) for path in by_tool), "the tool edits two files")
    require(all("added" in agent.text_of(path_of(file)) for file in FILES), "each file has the added line")
    agent.rewind()
    agent.say("The next message.")
    require(not agent.exists("control.txt"), "the files are restored")
    print({file: agent.text_of(path_of(file))[:6] for file in FILES})
    return ", ".join(file for file in FILES if "added" not in agent.text_of(path_of(file))) or "nothing"
