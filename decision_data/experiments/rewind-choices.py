"""Go back two messages with each choice that a rewind offers, and list what it takes back."""

from forkpoint.probe.script import ENTER, ESCAPE, Session, require

LABELS = {
    "claude": {
        "both": "Restore code and conversation",
        "conversation": "Restore conversation",
        "code": "Restore code",
    },
    "gemini": {
        "both": "Rewind conversation and revert code changes",
        "conversation": "Rewind conversation",
        "code": "Revert code changes",
    },
    "copilot": {"both": "Conversation + files", "conversation": "Conversation only"},
}


def open_list(agent: Session) -> None:
    if agent.adapter.program == "copilot":
        agent.type("/rewind")
    else:
        agent.press(ESCAPE)
        agent.press(ESCAPE)


def taken_back(agent: Session, choice: str, label: str) -> str:
    first, picked, later = (f"{word}-{choice}" for word in ("FIRST", "PICKED", "LATER"))
    files = {picked: f"one-{choice}.txt", later: f"two-{choice}.txt"}
    agent.say(first)
    for turn, file in files.items():
        agent.say(turn, agent.adapter.write(file, "new"))
    require(all(map(agent.exists, files.values())), "both files are created")
    agent.settle()
    open_list(agent)
    agent.adapter.pick_message(agent, picked, back=2)
    agent.adapter.choose(agent, label)
    agent.settle()
    if agent.shows("Enter Restore"):
        agent.press(ENTER)
        agent.settle()
    agent.wait_idle()
    if choice != "code":
        agent.wait(lambda: agent.draft() == picked, "the message to return to the input box")
        agent.erase()
    request = agent.say(f"The message after {choice}.")
    require(first in request, "the turn before the picked one stays")
    kept = {"turns": [turn in request for turn in files], "files": list(map(agent.exists, files.values()))}
    gone = [f"some {thing}" if any(each) else thing for thing, each in kept.items() if not all(each)]
    return ", ".join(gone) or "nothing"


def run(agent: Session) -> str:
    found = []
    for choice, label in LABELS[agent.adapter.program].items():
        if found:
            agent.clear()
        found.append(f"{choice}: {taken_back(agent, choice, label)}")
    return "; ".join(found)
