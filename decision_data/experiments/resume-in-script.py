"""Hold two sessions from a script, and continue the first by the id that it printed."""

import re

from forkpoint.probe.script import Session, require, start_program

LINES = {
    "claude": ("--output-format json -p", "session_id", "--resume {} -p"),
    "gemini": ("--output-format json -p", "session_id", "--resume {} -p"),
    "copilot": ("--output-format json -p", "sessionId", "--resume={} -p"),
    "opencode": ("run --format json", "sessionID", "run --session {}"),
}
"""For each program: the arguments that start a session, the key of its id, and those that continue it."""
TOPICS = {"first": "OLD-TOPIC", "latest": "NEW-TOPIC"}


def run(agent: Session) -> str:
    start, key, resume = LINES[agent.adapter.program]
    first, _ = (start_program(agent, *start.split(), topic).communicate()[0] for topic in TOPICS.values())
    require(TOPICS["first"] not in agent.model.turns(TOPICS["latest"])[0], "each run starts a session")
    ids = re.findall(rf'"{key}": ?"(.+?)"', first)
    if not ids:
        return "no id"
    print(start_program(agent, *resume.format(ids[0]).split(), "The next message.").communicate()[0])
    request = agent.model.turns("The next message.")[0]
    return " and ".join(name for name, topic in TOPICS.items() if topic in request) or "empty"
