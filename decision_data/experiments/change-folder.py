"""Change the session's folder, and see where it works and whether its prompt starts as before."""

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    agent.plant("api/routes.txt", "routes\n")
    before = agent.say("OLD-TOPIC")
    agent.type("/cd api")
    agent.settle()
    agent.wait_idle()
    after = agent.say("Create a file.", agent.adapter.shell("touch made"))
    require("OLD-TOPIC" in after, "the conversation is kept")
    require(agent.exists("made") or agent.exists("api/made"), "the file is created")
    place = "moves" if agent.exists("api/made") else "stays"
    return f"{place}, {'same' if after.extends(before) else 'new'} prefix"
