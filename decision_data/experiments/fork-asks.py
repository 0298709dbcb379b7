"""Fork in a Git project, and see whether the agent first asks where the copy should run."""

from forkpoint.probe.script import Session

QUESTION = "Where should the forked conversation run"


def run(agent: Session) -> str:
    agent.plant("notes.txt", "notes\n")
    agent.start_git()
    agent.say("The first message.")
    agent.type("/fork")
    agent.see(f"{QUESTION}|Thread forked|Fork created")
    return "asks" if agent.shows(QUESTION) else "forks at once"
