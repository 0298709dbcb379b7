"""Load a subfolder's instruction file by reading a file beside it, compact, and look for it."""

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    agent.plant(f"api/{agent.adapter.instructions_file}", "NESTED-RULE\n")
    agent.plant("api/routes.txt", "routes\n")
    agent.plant("api/models.txt", "MODELS-CONTENT\n")
    require("NESTED-RULE" not in agent.say("The first message."), "the file is not loaded at the start")
    loaded = agent.say("Read the routes.", agent.adapter.read("api/routes.txt"))
    require("NESTED-RULE" in loaded, "reading a file beside it loads it")
    agent.move_on()
    if "NESTED-RULE" in agent.compact():
        return "sent"
    again = agent.say("Read the models.", agent.adapter.read("api/models.txt"))
    require("MODELS-CONTENT" in again, "the other file is read")
    return "on-next-read" if "NESTED-RULE" in again else "dropped"
