"""Look for the text of `AGENTS.md` in a request, without and then with a `CLAUDE.md`."""

from forkpoint.probe.script import Session, require

OUTCOMES = {(True, True): "always", (True, False): "only alone", (False, False): "never"}


def run(agent: Session) -> str:
    agent.plant("AGENTS.md", "AGENTS-TEXT\n")
    alone = agent.say("The first session.")
    agent.plant("CLAUDE.md", "CLAUDE-TEXT\n")
    agent.restart()
    beside = agent.say("The second session.")
    require("CLAUDE-TEXT" in beside, "CLAUDE.md is sent")
    return OUTCOMES.get(("AGENTS-TEXT" in alone, "AGENTS-TEXT" in beside), "only beside CLAUDE.md")
