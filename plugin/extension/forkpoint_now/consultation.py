"""A walk through the compiled guide for one session: what was measured fills in some of the answers."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING
from urllib.parse import urlencode

from forkpoint_now.break_even import break_even
from forkpoint_now.compiled.borrowed import semantic_key
from forkpoint_now.guide import CompiledGuide, follow
from forkpoint_now.measures import idle_seconds, next_move, possible_answers, settled
from forkpoint_now.reading import Reading
from forkpoint_now.walk import AGENT, Walk
from forkpoint_now.work_tree import uncommitted_files

if TYPE_CHECKING:
    from forkpoint_now.guide import Json


class Consultation(Walk):
    def __init__(self) -> None:
        self.guide = CompiledGuide()
        super().__init__(self.guide)
        self._file: str | None = None
        self.reading = Reading()
        self.reading.lose_size("no session was found")
        self._uncommitted: int | None = None
        self.unreadable: list[str] = []
        """The agents whose sessions could not be searched."""

    def take(self, agent: str, file: str | None, reading: Reading, folder: str | None) -> None:
        """Fill in what a session and its folder show."""
        self.answer(AGENT, agent)
        self._file, self.reading = file, reading
        self.possible = possible_answers(self.guide.rules, reading)
        self._uncommitted = uncommitted_files(folder) if folder else None
        if self._uncommitted:
            self.tick(self.guide.rules["uncommitted"])

    def agent_name(self, agent: str) -> str:
        return str(self.guide.questions[AGENT]["answers"][agent])

    def as_data(self) -> Json:
        state, reading = super().as_data(), self.reading
        agent, verdict = state["agent"], state["verdict"]
        return state | {
            "agent_name": agent and self.agent_name(agent),
            "version": reading.version,
            "session": self._file,
            "model": reading.model,
            "tokens": reading.tokens,
            "why_no_tokens": None if reading.tokens else reading.why_unknown,
            "window": reading.window,
            "idle_seconds": idle_seconds(reading),
            "cache_seconds": reading.cache_seconds,
            "uncommitted_files": self._uncommitted,
            "jobs_running": reading.has_jobs,
            "warnings": [
                *(f"We could not read {self.agent_name(each)}'s sessions." for each in self.unreadable),
                *self._release_warnings(agent),
                *self._doubts(verdict),
            ],
            "filled_in": self._filled_in(),
            "usual_move": self._usual(agent) if agent and not verdict else None,
            "break_even": break_even(self.guide.cards["calculator"], reading),
            "address": verdict and self._address(agent, state["answers"], verdict["before"]),
        }

    def _release_warnings(self, agent: str | None) -> list[str]:
        if not re.match(r"[0-9]+\.[0-9]+(?:\.[0-9]+)*(?![.0-9])", version := self.reading.version or ""):
            return []
        warnings, release = [], semantic_key(version)
        for title, fixes in self.guide.cards["data_loss"].get(agent, {}).items():
            if faults := [text for fixed, text in fixes.items() if release < semantic_key(fixed)]:
                warnings.append(f"{title}: {' '.join(faults)}")
        if (newest := self.guide.ages["newest"].get(agent)) and release > semantic_key(newest):
            warnings.append(
                f"Release {version} is newer than our data, which ends at {newest}. "
                "Its commands and its session file may have changed."
            )
        return warnings

    def _doubts(self, verdict: Json | None) -> list[str]:
        doubted = (
            (fact for fact in verdict["facts"] if fact["id"] in self.guide.cards["doubted"])
            if verdict
            else ()
        )
        return [f"This card rests on {fact['id']} ({fact['standing']})." for fact in doubted]

    def _filled_in(self) -> dict[str, str]:
        """In words, by the question's id."""
        questions = self.guide.questions
        return {
            question: f"{questions[question]['topic']} {questions[question]['answers'][answer]}"
            for question, answer in settled(self.possible).items()
            if question not in self.answers
        }

    def _usual(self, agent: str) -> str | None:
        """Only before the person has said anything, since they may not be in the usual case."""
        rules = self.guide.rules
        move = next_move(rules, agent, self.reading) if set(self.answers) == {AGENT} else None
        return move and f"{rules['usual']['label']}: {move}"

    def _address(self, agent: str, answers: dict[str, str], ticks: list[str]) -> str | None:
        node, way = follow(self.guide.graph(agent), answers)
        query = urlencode([(AGENT, agent), *way.items(), *(("save", tick) for tick in ticks)])
        return (page := self.guide.cards["page"]) and f"{page}?{query}#{node['anchor']}"
