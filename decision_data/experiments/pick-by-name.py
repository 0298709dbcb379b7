"""Name the second of three sessions, and pick it from the list by that name after a restart."""

from forkpoint.probe.script import NotOffered, Session, require

NAME = "login-bug"


def opens_by_name(agent: Session) -> bool:
    """OpenCode's `reopen` takes the oldest session, whatever its title, so there the name is chosen."""
    if agent.adapter.program == "copilot":
        agent.reopen(NAME)
        return True
    agent.type("/resume")
    try:
        agent.adapter.choose(agent, NAME)
    except NotOffered:
        return False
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
    if not opens_by_name(agent):
        return "not-listed"
    return "reopens" if "NAMED-TOPIC" in agent.say("BACK-AGAIN") else "other"
