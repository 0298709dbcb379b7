"""Go back, then resume the session by the id that it had before."""

from forkpoint.probe.script import ENTER, ESCAPE, Session, require


def go_back(agent: Session) -> None:
    """Waits for no words on the screen, since older releases have others."""
    for key in (ESCAPE, ESCAPE, ENTER):
        agent.press(key)
        agent.settle()
    agent.wait(lambda: agent.draft() == "LEFT-TURN", "the last message to return to the input box")
    agent.erase()


def run(agent: Session) -> str:
    agent.settle()
    session_id = agent.say("FIRST-TURN").cache_key
    agent.say("LEFT-TURN")
    go_back(agent)
    require("LEFT-TURN" not in agent.say("NEW-TURN"), "going back drops the turn")
    agent.restart("resume", session_id)
    agent.settle()
    request = agent.say("The message after resuming.")
    require("FIRST-TURN" in request, "the session is resumed")
    require(("LEFT-TURN" in request) != ("NEW-TURN" in request), "it has one of the two second turns")
    return "kept" if "LEFT-TURN" in request else "replaced"
