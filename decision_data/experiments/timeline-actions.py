"""Go back to a message in both of the ways that the timeline offers, and see what each takes back."""

from forkpoint.probe.script import Session, require

FILES = {"WRONG-TURN": "by-tool.txt", "LATER-TURN": "later.txt"}


def taken_back(agent: Session, action: str) -> str:
    agent.type("/timeline")
    agent.adapter.pick_message(agent, "WRONG-TURN", back=2)
    agent.adapter.choose(agent, action)
    agent.wait(lambda: agent.draft() == "WRONG-TURN", "the message to return to the input box")
    agent.settle()
    agent.erase()
    request = agent.say(f"The message after {action}.")
    require("OLD-TOPIC" in request, "the turn before the picked one stays")
    kept = {"turns": [turn in request for turn in FILES], "files": list(map(agent.exists, FILES.values()))}
    gone = [f"some {thing}" if any(each) else thing for thing, each in kept.items() if not all(each)]
    return f"{action}: {', '.join(gone) or 'nothing'}"


def run(agent: Session) -> str:
    agent.start_git()
    agent.say("OLD-TOPIC")
    for turn, file in FILES.items():
        agent.say(turn, agent.adapter.write(file, "new"))
    forked = taken_back(agent, "Fork")
    agent.reopen("OLD-TOPIC")
    agent.fork()
    reverted = taken_back(agent, "Revert")
    agent.reopen("OLD-TOPIC")
    request = agent.say("The message in the original.")
    whole = all(turn in request for turn in FILES)
    return f"{forked}; {reverted}; original {'whole' if whole else 'cut'}"
