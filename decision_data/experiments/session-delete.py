"""Type a code word, list the files that hold it, delete its session, and list them again."""

import re
from pathlib import Path

from forkpoint.probe.script import Session, require, start_program


def holders(agent: Session, word: str) -> set[str]:
    """Each file under the name that a reader knows: a database with its journal, a session as its folder."""
    home = Path(agent.prepare().environment["HOME"])
    files = (path for path in home.rglob("*") if path.is_file() and word.encode() in path.read_bytes())
    return {re.sub(r"-wal$|(?<=session-state)/.*", "", str(path.relative_to(home))) for path in files}


def in_copilot_cli(agent: Session) -> bool:
    agent.paste("/session delete")
    agent.see("Deleted previous session")
    require(".copilot/session-state" in holders(agent, "OTHER-SESSION"), "the other session stays")
    return ".copilot/session-state" not in holders(agent, "CODE-WORD")


def in_opencode(agent: Session) -> bool:
    def listed() -> list[str]:
        return re.findall(r"ses_\w+", start_program(agent, "session", "list").communicate()[0])

    agent.quit()
    newest, other = listed()
    export = ["export"] if agent.adapter.package == "opencode-ai" else ["session", "export"]
    require(
        "CODE-WORD" in start_program(agent, *export, newest).communicate()[0], "the newest is listed first"
    )
    start_program(agent, "session", "delete", newest).communicate()
    left = listed()
    require(other in left, "the other session stays")
    return newest not in left


def run(agent: Session) -> str:
    agent.say("OTHER-SESSION")
    agent.restart()
    agent.say("CODE-WORD")
    agent.settle()
    before = holders(agent, "CODE-WORD")
    is_deleted = in_opencode(agent) if agent.adapter.program == "opencode" else in_copilot_cli(agent)
    # What a database keeps of a deleted row depends on when it was last tidied.
    after = sorted(Path(file).name for file in holders(agent, "CODE-WORD") if not file.endswith(".db"))
    verdict = "deleted" if is_deleted else "not deleted"
    return f"{', '.join(sorted(before))}; {verdict}, left in {', '.join(after) or 'none'}"
