"""Backdate copies of a saved session, restart with and without a longer retention, and see which are left."""

import json
from datetime import date, timedelta
from pathlib import Path

from forkpoint.probe.script import Session

AGES = (29, 31)
ANCIENT = 400
"""A copy this old shows when the agent has done its deleting."""


def backdated(session: Path, days: int) -> Path:
    text = session.read_text()
    own_id = json.loads(text.splitlines()[0])["sessionId"]
    new_id = f"{days:08}{own_id[8:]}"
    today = session.name.removeprefix("session-").partition("T")[0]
    then = str(date.fromisoformat(today) - timedelta(days))
    copy = session.with_name(session.name.replace(today, then).replace(own_id[:8], new_id[:8]))
    copy.write_text(text.replace(today, then).replace(own_id, new_id))
    return copy


def deleted_with(agent: Session, general: object, session: Path) -> str:
    copies = {days: backdated(session, days) for days in AGES}
    ancient = backdated(session, ANCIENT)
    agent.plant(".gemini/settings.json", json.dumps({"general": general}))
    agent.restart()
    agent.wait(lambda: not ancient.exists(), "the oldest copy to be deleted")
    agent.happens(lambda: not any(copy.exists() for copy in copies.values()), within=3)
    return ", ".join(str(days) for days, copy in copies.items() if not copy.exists()) or "none"


def run(agent: Session) -> str:
    agent.say("The first message.")
    (session,) = Path.home().glob(".gemini/tmp/*/chats/session-*.jsonl")
    longer = deleted_with(agent, {"sessionRetention": {"enabled": True, "maxAge": "60d"}}, session)
    return f"60d: {longer} deleted; default: {deleted_with(agent, {}, session)} deleted"
