"""Name the second of three sessions, and pick it from the list by that name after a restart."""

from forkpoint.probe.script import ENTER, Session, require

NAME = "login-bug"


def found_by_search(agent: Session) -> bool:
    """Open the session that the list finds. OpenCode's adapter would take the oldest, whatever its title."""
    agent.type("/resume")
    agent.see(agent.adapter.menu_cursor)
    agent.settle()
    agent.press(NAME)
    agent.settle()
    if agent.shows("No results found"):
        return False
    agent.press(ENTER)
    agent.unsee(agent.adapter.menu_cursor)
    agent.wait_idle()
    return True


def run(agent: Session) -> str:
    agent.say("FIRST-TOPIC")
    agent.clear()
    agent.say("NAMED-TOPIC")
    agent.type(f"/rename {NAME}")
    agent.settle()
    agent.restart()
    require("NAMED-TOPIC" not in agent.say("THIRD-TOPIC"), "the restart opened a new session")
    if agent.adapter.program == "copilot":
        agent.reopen(NAME)
    elif not found_by_search(agent):
        return "not-listed"
    return "reopens" if "NAMED-TOPIC" in agent.say("BACK-AGAIN") else "other"
