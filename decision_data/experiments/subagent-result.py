"""Have a subagent read a file, and see whether the main conversation gets the file or only the result."""

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    agent.plant("notes.txt", "FILE-CONTENT\n")
    agent.model.plan("THE-BRIEF", agent.adapter.read("notes.txt"), unless="Delegate it.")
    if hand_back := agent.adapter.hand_back("THE-RESULT"):
        agent.model.plan("FILE-CONTENT", hand_back, unless="Delegate it.")
    agent.say("Delegate it.", agent.adapter.delegate("THE-BRIEF"))
    last = agent.sent("FILE-CONTENT")
    require("Delegate it." not in last, "the subagent reads the file in a conversation of its own")
    result = "THE-RESULT" if hand_back else last.answer
    agent.happens(lambda: False, within=3)  # a subagent in the background reports back a moment later
    # Codex passes a result on between the steps of a turn.
    request = agent.say("The next message.", agent.adapter.shell("true"))
    if result not in request:
        return "nothing"
    return "result-and-work" if "FILE-CONTENT" in request else "result-only"
