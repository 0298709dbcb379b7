"""Use this project's plugin as its readers do. The experiment lists the plugin and its page under `files`."""

import json
import re
import shlex
import subprocess
from pathlib import Path
from typing import Any

from forkpoint.probe.inside import menus
from forkpoint.probe.inside.keys import ENTER
from forkpoint.probe.inside.places import HOME, PROJECT
from forkpoint.probe.inside.session import Session
from forkpoint.probe.inside.waiting import PATIENCE_SECONDS, require

CLONE = "forkpoint"

# `forkpoint now --format json` without its parser of arguments, which the sandbox does not have.
_NOW = """
import json, sys
sys.path.insert(0, sys.argv[1])
from forkpoint_now.consultation import Consultation
from forkpoint_now.finding import find_session
consultation = Consultation()
which = find_session(consultation, None, sys.argv[2] or None)
print(json.dumps(consultation.as_data() | {"sessions": which["answers"] if which else {}}))
"""


def clone(session: Session) -> None:
    for path, content in session.files.items():
        session.plant(f"~/{CLONE}/{path}", content)


def commands_under(session: Session, page: str, heading: str) -> list[str]:
    """The lines of a section of the page that run this agent."""
    section = session.files[page].decode().partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    return re.findall(rf"^ *({session.adapter.program} .*)$", section, re.MULTILINE)


def run(session: Session, line: str) -> str:
    """Run one of the agent's own subcommands beside the clone, and say yes to what it asks."""
    launch = session.prepare()
    program = [word for word in launch.command if Path(word).is_absolute()]
    done = subprocess.run(
        [*program, *shlex.split(line)[1:]],
        cwd=HOME,
        env=launch.environment,
        input="y\n",
        capture_output=True,
        text=True,
        timeout=PATIENCE_SECONDS,
        check=False,
    )
    print(f"$ {line}\n{done.stdout}{done.stderr}")
    require(not done.returncode, f"'{line}' succeeds")
    return done.stdout + done.stderr


def install(session: Session, page: str) -> None:
    """With the page's own commands. Leaves the agent started."""
    lines = commands_under(session, page, "Install it")
    require(bool(lines), "the page says how to install the plugin")
    for line in lines:
        run(session, line)
    session.adapter.trust_hooks(session)


def ask(session: Session, page: str, words: str) -> None:
    """Type the line that the page's table gives for this agent, with these words after it."""
    row = rf"(?im)^\| {session.adapter.program}[^|]*\| `([^`]+)`"
    line = f"{re.findall(row, session.files[page].decode())[0]} {words}"
    session.start().send(line)
    session.settle()
    session.press(ENTER)


def now(session_id: str = "") -> dict[str, Any]:
    """What `forkpoint now` finds from a second terminal in the project's folder."""
    done = subprocess.run(
        ["/usr/bin/python3", "-c", _NOW, HOME / CLONE / "plugin/extension", session_id],
        cwd=PROJECT,
        env={"HOME": str(HOME), "PATH": "/usr/bin"},
        stdout=subprocess.PIPE,
        check=True,
    )
    found: dict[str, Any] = json.loads(done.stdout)
    return found


def start_small(session: Session, page: str) -> None:
    """Install the plugin, and leave the agent started in a terminal of 80 by 24."""
    session.size = 80, 24
    clone(session)
    install(session, page)


def choose(session: Session, *labels: str) -> None:
    """Answer the plugin's menus in turn. Each goes into the log as the user sees it."""
    for label in labels:
        session.see(rf"\d\. {re.escape(label)}")
        session.settle()
        print(session.screen)
        menus.choose(session, label)


def outcome(works: dict[str, bool]) -> str:
    failed = [part for part, did in works.items() if not did]
    return f"failed: {', '.join(failed)}"[:200] if failed else "works"
