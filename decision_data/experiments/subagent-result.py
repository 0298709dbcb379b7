"""Have a subagent read a file and run a command, and see what of that the main conversation gets."""

from forkpoint.probe.script import Session, require

WORK = ("FILE-CONTENT", "COMMAND-OUTPUT")


def run(agent: Session) -> str:
    agent.plant("notes.txt", "FILE-CONTENT\n")
    agent.model.plan("THE-BRIEF", agent.adapter.read("notes.txt"), unless="Delegate it.")
    command = agent.adapter.shell("echo command-output | tr a-z A-Z")
    agent.model.plan("FILE-CONTENT", command, unless="Delegate it.")
    if hand_back := agent.adapter.hand_back("THE-RESULT"):
        agent.model.plan("COMMAND-OUTPUT", hand_back, unless="Delegate it.")
    agent.say("Delegate it.", agent.adapter.delegate("THE-BRIEF"), agent.adapter.await_report())
    last = agent.sent("COMMAND-OUTPUT")
    require("Delegate it." not in last, "the subagent works in a conversation of its own")
    result = "THE-RESULT" if hand_back else last.answer
    require(result, "the subagent gives a result")
    # A subagent in the background reports back a moment later.
    agent.happens(lambda: any(result in each for each in agent.model.turns("Delegate it.")), within=10)
    agent.settle()
    request = agent.say("The next message.")
    if result not in request:
        return "nothing"
    return "result-and-work" if any(word in request for word in WORK) else "result-only"
