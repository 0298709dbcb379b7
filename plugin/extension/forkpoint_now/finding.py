"""Which session is meant: the one that this runs inside, those of this folder, or a named file."""

from __future__ import annotations

import os
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from forkpoint_now import Mistake
from forkpoint_now.compiled.borrowed import unknown
from forkpoint_now.consultation import Consultation
from forkpoint_now.measures import idle_seconds
from forkpoint_now.readers import readable_agents, reader_of
from forkpoint_now.reading import RECENT_SECONDS, Found, Reading
from forkpoint_now.report import duration
from forkpoint_now.rows import first_row, lines_backwards, open_file, parse
from forkpoint_now.walk import AGENT

if TYPE_CHECKING:
    from forkpoint_now.guide import Json

SESSION = "session"
"""The id of the question that asks which one is meant."""
MAX_OFFERED = 9
ROWS_TRIED = 50
UNREADABLE = "its files cannot be read, or are in a form that we do not know"
_DATABASE = b"SQLite format 3"


class Candidate(NamedTuple):
    agent: str
    found: Found

    def read(self) -> Reading:
        if not self.found.file:
            return Reading()
        reading: Reading = reader_of(self.agent).read(self.found.file, self.found.id)
        return reading

    def read_or_unknown(self) -> Reading:
        """For a file that the person did not name, and so cannot correct."""
        try:
            return self.read()
        except (Mistake, OSError):
            reading = Reading()
            reading.lose_size(UNREADABLE)
            return reading


def find_session(consultation: Consultation, file: str | None, wanted: str | None) -> Json | None:
    """Fill in the consultation from the session that is meant. If several could be, gives that question."""
    chosen = consultation.answers.get(AGENT)
    readable = [agent for agent in readable_agents() if agent in consultation.guide.rules["graphs"]]
    agents = [agent for agent in readable if chosen in (None, agent)]
    found = [_named(file, agents, wanted)] if file else _candidates(consultation, agents)
    if consultation.unreadable and chosen:
        consultation.reading.lose_size(UNREADABLE)
    if wanted and not file:
        ids = [each.found.id for each in found]
        if wanted not in ids:
            raise Mistake(unknown("session", wanted, ids))
        found = [found[ids.index(wanted)]]
    if len(found) > 1:
        consultation.reading.lose_size("several sessions could be meant")
        if len({each.agent for each in found}) == 1:
            consultation.answer(AGENT, found[0].agent)
        labels = {each.found.id: _label(consultation, each) for each in found[:MAX_OFFERED]}
        return {
            "id": SESSION,
            "ask": "Which session do you mean?",
            "help": None,
            "answers": labels,
            "facts": [],
        }
    if found:
        reading = found[0].read() if file else found[0].read_or_unknown()
        # A named file may be of any folder. If it does not say which, this one is not assumed.
        consultation.take(found[0].agent, found[0].found.file, reading, reading.folder if file else os.curdir)
    return None


def _label(consultation: Consultation, candidate: Candidate) -> str:
    reading = candidate.read_or_unknown()
    idle = idle_seconds(reading)
    parts = [
        consultation.agent_name(candidate.agent),
        f"{reading.tokens:,} tokens" if reading.tokens else "size unknown",
        None if idle is None else f"last request {duration(idle)} ago",
        None if candidate.found.file else "new, with no message yet",
    ]
    return ", ".join(filter(None, parts))


def _candidates(consultation: Consultation, agents: list[str]) -> list[Candidate]:
    """Last written first. An agent whose files cannot be read is noted, and stops no other."""

    def asking_each(question: str, *arguments: str) -> list[Candidate]:
        found = []
        for agent in agents:
            try:
                found += [Candidate(agent, each) for each in getattr(reader_of(agent), question)(*arguments)]
            except (Mistake, OSError):
                consultation.unreadable.add(agent)
        return found

    found = asking_each("inside")
    consultation.is_inside = bool(found)
    for folder in _project_folders():
        found = found or _without_old_ones(asking_each("find", folder))
    return sorted(found, key=lambda each: -each.found.written)


def _named(file: str, agents: list[str], session_id: str | None) -> Candidate:
    """With one agent to choose from, a format that has changed reads as unknown and is no error."""
    with open_file(file) as opened:
        start = opened.read(len(_DATABASE))
    if start == _DATABASE:
        rows: list[dict[str, object]] = [{"database": file}]
    else:
        lines = islice(lines_backwards(file), ROWS_TRIED)
        rows = list(filter(None, chain([first_row(file)], map(parse, lines))))
    readers = {agent: reader_of(agent) for agent in readable_agents()}
    known = (agent for row in rows for agent, reader in readers.items() if reader.recognises(row))
    is_plausible = rows or start[:1] in (b"", b"{")
    agent = next(known, agents[0] if len(agents) == 1 and is_plausible else None)
    if agent and agent not in agents:
        raise Mistake(
            f"{file}: error: This is a session of {agent}. Leave out --agent, or name another file."
        )
    if agent:
        return Candidate(agent, Found(session_id or "", file, 0))
    raise Mistake(
        f"{file}: error: This is not a session file in a form that we know. "
        "Name another, or leave out --session and answer the questions."
    )


def _project_folders() -> Iterator[str]:
    """This folder, and inside a repository those above it, up to its root."""
    here = Path.cwd()
    folders = [here, *here.parents]
    depth = next((depth for depth, folder in enumerate(folders) if os.path.exists(folder / ".git")), 0)
    return map(str, folders[: depth + 1])


def _without_old_ones(found: list[Candidate]) -> list[Candidate]:
    """Each agent offers its last session, however old. One that ended long before another is not meant."""
    newest = max((each.found.written for each in found), default=0)
    return [each for each in found if each.found.is_open or newest - each.found.written < RECENT_SECONDS]
