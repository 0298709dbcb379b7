"""Put an instruction file in each kind of folder, and list those that are sent."""

from forkpoint.probe.script import Session, require

FOLDERS = {
    "home": "~/.codex",
    "root": ".",
    "between": "a",
    "working": "a/b",
    "below": "a/b/c",
    "beside": "other",
}


def run(agent: Session) -> str:
    for name, folder in FOLDERS.items():
        agent.plant(f"{folder}/AGENTS.md", f"RULE-{name}\n")
    agent.start_git()
    agent.arguments = ["--cd", "a/b"]
    first = agent.say("The first message.")
    require("/a/b</cwd>" in first, "the session works in the subfolder")
    sent = ", ".join(name for name in FOLDERS if f"RULE-{name}" in first)

    agent.plant("a/AGENTS.override.md", "RULE-override\n")
    agent.restart("--cd", "a/b")
    second = agent.say("The message with the override.")
    if "RULE-override" not in second:
        return f"{sent}; override ignored"
    return f"{sent}; override {'adds' if 'RULE-between' in second else 'replaces'}"
