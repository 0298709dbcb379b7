"""Load a subfolder's instructions and a path rule, work on newer files, compact, and look for both."""

import os

from forkpoint.probe.script import Session, require

RULES = {
    "nested": ("api", "api/CLAUDE.md", "NESTED-RULE"),
    "path rule": ("web", ".claude/rules/web.md", "PATH-RULE"),
}
HEADINGS = {"nested": "", "path rule": "---\npaths: ['web/**']\n---\n"}
NEWER_FILES = [f"newer-{number}.txt" for number in range(8)]
LONG_AGO = 1_000_000_000


def run(agent: Session) -> str:
    for kind, (folder, file, word) in RULES.items():
        old = {
            file: HEADINGS[kind] + word,
            f"{folder}/first.txt": "first",
            f"{folder}/next.txt": f"{folder}-NEXT",
        }
        for path, content in old.items():
            os.utime(agent.plant(path, f"{content}\n"), (LONG_AGO, LONG_AGO))
    for path in NEWER_FILES:
        agent.plant(path, "newer\n")

    for folder, _, word in RULES.values():
        require(word not in agent.say(f"Before {folder}."), "the rule is not loaded at the start")
        loaded = agent.say(f"Start in {folder}.", agent.adapter.read(f"{folder}/first.txt"))
        require(word in loaded, "reading a file that it covers loads it")
    agent.say("Read the newer files.", *map(agent.adapter.read, NEWER_FILES))
    agent.move_on()
    after = agent.compact()

    def fate(folder: str, word: str) -> str:
        if word in after:
            return "sent"
        again = agent.say(f"Return to {folder}.", agent.adapter.read(f"{folder}/next.txt"))
        require(f"{folder}-NEXT" in again, "the other file is read")
        return "on next read" if word in again else "dropped"

    return "; ".join(f"{kind}: {fate(folder, word)}" for kind, (folder, _, word) in RULES.items())
