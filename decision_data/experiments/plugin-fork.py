"""Have the plugin fork, first where the files cannot be saved. Any other outcome lists what failed."""

import re
import subprocess
from pathlib import Path

from forkpoint.probe.script import Session, plugin


def git(*arguments: str) -> str:
    folder = Path.home() / "project"
    return subprocess.run(["git", *arguments], cwd=folder, capture_output=True, text=True, check=True).stdout


def conversations() -> int:
    return len(list(Path.home().glob(".claude/projects/*/*.jsonl")))


def fork(agent: Session, last_words: str) -> None:
    agent.type("/forkpoint-now try pause")
    plugin.choose(agent, "Fork now")
    agent.see(last_words)
    agent.settle()
    print(agent.screen)


def run(agent: Session) -> str:
    works = {}
    agent.plant("work.txt", "Committed")
    plugin.start_small(agent, "docs/recipes/plugin.md")
    agent.say("The first approach.")
    fork(agent, "Stopped")
    works["no fork outside Git"] = agent.shows("could not be saved") and conversations() == 1

    agent.start_git()
    agent.plant("work.txt", "FIRST-APPROACH")
    status = git("status", "--porcelain")
    fork(agent, "files' ID")
    [tree] = re.findall(r"files' ID: (\w{40})", agent.screen)
    works["files saved"] = git("show", f"{tree}:work.txt") == "FIRST-APPROACH"
    works["nothing staged"] = git("status", "--porcelain") == status
    works["limits shown"] = agent.shows("without ignored files")
    works["ID kept"] = any(tree in file.read_text() for file in Path.home().glob(".local/state/forkpoint/*"))
    works["no request"] = len(agent.model.turns()) == 1
    works["fork"] = "The first approach." in agent.say("The other approach.") and conversations() == 2
    return plugin.outcome(works)
