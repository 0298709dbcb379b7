"""Hold two sessions from a script, and see which one each form of `codex exec resume` continues."""

import re

from forkpoint.probe.script import Session, require, start_program

NO_SUCH_ID = "00000000-0000-4000-8000-000000000000"
TOPICS = {"first": "OLD-TOPIC", "latest": "NEW-TOPIC"}


def continued_by(agent: Session, *arguments: str) -> str:
    message = f"Message {len(agent.model.requests)} to {arguments[-1]}."
    program = start_program(agent, "exec", *arguments, message)
    print(program.communicate()[0])
    if program.returncode:
        return "fails"
    request = agent.model.turns(message)[0]
    return " and ".join(name for name, topic in TOPICS.items() if topic in request) or "empty"


def run(agent: Session) -> str:
    agent.start_git()
    output, _ = start_program(agent, "exec", "--json", TOPICS["first"]).communicate()
    first = re.findall(r'"thread_id":"(.+?)"', output)[0]
    start_program(agent, "exec", TOPICS["latest"]).communicate()
    require(TOPICS["first"] not in agent.model.turns(TOPICS["latest"])[0], "each run starts a session")
    elsewhere = agent.plant("other/.git/HEAD", "ref: refs/heads/main\n").parents[1]
    forms = {
        "last": ("resume", "--last"),
        "id": ("resume", first),
        "unknown id": ("resume", NO_SUCH_ID),
        "last elsewhere": ("--cd", str(elsewhere), "resume", "--last"),
    }
    return "; ".join(f"{form}: {continued_by(agent, *arguments)}" for form, arguments in forms.items())
