"""Edit both instruction files before each move, and see which of their texts the next request holds."""

from forkpoint.probe.script import Request, Session, require

FILES = {"project": "CLAUDE.md", "user": "~/.claude/CLAUDE.md"}


def edit(agent: Session, version: int) -> None:
    for name, path in FILES.items():
        agent.plant(path, f"RULE-{name}-{version}\n")


def texts_in(request: Request, newest: int) -> str:
    def holds(version: int) -> bool:
        project, user = (f"RULE-{name}-{version}" in request for name in FILES)
        require(project == user, "the two files fare alike")
        return project

    found = {"old": any(map(holds, range(1, newest))), "new": holds(newest)}
    return " and ".join(text for text, is_sent in found.items() if is_sent) or "neither"


def run(agent: Session) -> str:
    edit(agent, 1)
    agent.move_on()
    before = agent.say("Before the edit.")
    require(texts_in(before, 1) == "new", "both files are sent at the start")
    edit(agent, 2)
    after = agent.say("After the edit.")
    message = f"{texts_in(after, 2)}, {'same' if after.extends(before) else 'another'} prefix"
    agent.say("Count again.", agent.adapter.shell("seq 3000"))
    agent.say("Thanks again.")
    edit(agent, 3)
    compacted = texts_in(agent.compact(), 3)
    edit(agent, 4)
    agent.clear()
    return f"message: {message}; compact: {compacted}; clear: {texts_in(agent.say('After the clear.'), 4)}"
