"""Start in a new worktree, and list what it has of its own and which ignored files it gets."""

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    agent.plant(".gitignore", "*.env\n")
    agent.plant(".worktreeinclude", "listed.env\n")
    for name in ("listed", "unlisted"):
        agent.plant(f"{name}.env", f"CONTENT-OF-{name}\n")
    agent.start_git()
    agent.arguments = ["--worktree", "side"]
    agent.model.plan("Look around.", agent.adapter.shell("git branch --show-current | tr a-z A-Z"))
    request = agent.say("Look around.", agent.adapter.shell("touch made; ls -d m* | tr a-z A-Z; cat *.env"))
    require("MADE" in request, "the file is created")
    found = {
        "own branch": "-SIDE" in request,
        "own files": not agent.exists("made"),
        "listed file": "CONTENT-OF-listed" in request,
        "unlisted file": "CONTENT-OF-unlisted" in request,
    }
    return ", ".join(thing for thing, is_so in found.items() if is_so) or "nothing"
