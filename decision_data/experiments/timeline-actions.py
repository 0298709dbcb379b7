"""Go back to a message in both of the ways that the timeline offers, and see what each takes back."""

from forkpoint.probe.script import Session


def taken_back(agent: Session, action: str) -> str:
    agent.type("/timeline")
    agent.adapter.pick_message(agent, "WRONG-TURN", back=1)
    agent.adapter.choose(agent, action)
    agent.wait(lambda: agent.draft() == "WRONG-TURN", "the message to return to the input box")
    agent.settle()
    agent.erase()
    request = agent.say(f"The message after {action}.")
    kept = {"turns": "WRONG-TURN" in request, "files": agent.exists("by-tool.txt")}
    return f"{action}: {', '.join(thing for thing in kept if not kept[thing]) or 'nothing'}"


def run(agent: Session) -> str:
    agent.start_git()
    agent.say("OLD-TOPIC")
    agent.say("WRONG-TURN", agent.adapter.write("by-tool.txt", "new"))
    forked = taken_back(agent, "Fork")
    agent.reopen("OLD-TOPIC")
    agent.fork()
    reverted = taken_back(agent, "Revert")
    agent.reopen("OLD-TOPIC")
    whole = "WRONG-TURN" in agent.say("The message in the original.")
    return f"{forked}; {reverted}; original {'whole' if whole else 'cut'}"
