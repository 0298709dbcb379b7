"""Put a session's transcript in the folders of one, two and no other projects, and resume it by its id."""

import shutil
from pathlib import Path

from forkpoint.probe.script import Session, require, start_program

PROJECTS = Path.home() / ".claude/projects"


def resumed(agent: Session, file: Path, text: str, copies: int) -> str:
    shutil.rmtree(PROJECTS)
    for number in range(copies):
        agent.plant(f"~/.claude/projects/-home-reader-other{number}/{file.name}", text)
    message = f"There are {copies} copies."
    output, _ = start_program(agent, "-p", "--resume", file.stem, message).communicate()
    if "No conversation found with session ID" in output:
        return "not found"
    require(any("OLD-TOPIC" in request for request in agent.model.turns(message)), "what is found is opened")
    return "opens"


def run(agent: Session) -> str:
    start_program(agent, "-p", "OLD-TOPIC").communicate()
    (file,) = PROJECTS.glob("*/*.jsonl")
    text = file.read_text()
    return "; ".join(f"{copies} elsewhere: {resumed(agent, file, text, copies)}" for copies in (1, 2, 0))
