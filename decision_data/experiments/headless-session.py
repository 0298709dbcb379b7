"""Start a session without the terminal interface, and look for it in the list and by its id."""

import json

from forkpoint.probe.script import Session, start_program

NO_SUCH_ID = "00000000-0000-4000-8000-000000000000"


def run(agent: Session) -> str:
    start_program(agent, "-p", "HEADLESS-TOPIC").communicate()
    session = json.loads(agent.model.turns("HEADLESS-TOPIC")[0].body["metadata"]["user_id"])["session_id"]
    agent.say("OLD-TOPIC")
    agent.clear()
    agent.type("/resume")
    agent.see("OLD-TOPIC")
    agent.settle()
    seen = ["listed" if agent.shows("HEADLESS-TOPIC") else "hidden"]
    agent.restart("--resume", session)
    if "HEADLESS-TOPIC" in agent.say("The next message."):
        seen.append("opens by id")
    output, _ = start_program(agent, "-p", "--resume", NO_SUCH_ID, "Hello.").communicate()
    if "No conversation found with session ID" in output:
        seen.append("wrong id not found")
    return ", ".join(seen)
