"""A walk through the compiled guide for one session: what was measured fills in some of the answers."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING
from urllib.parse import urlencode

from forkpoint_now.break_even import break_even
from forkpoint_now.compiled.borrowed import semantic_key
from forkpoint_now.guide import CompiledGuide, follow
from forkpoint_now.measures import compaction_point, idle_seconds, possible_answers, settled, usual_move
from forkpoint_now.reading import Reading
from forkpoint_now.report import duration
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
        self.is_inside = False
        """Whether this runs as a shell command of the agent itself."""
        self.unreadable: set[str] = set()
        """The agents whose sessions could not be searched."""

    def take(self, agent: str, file: str | None, reading: Reading, folder: str | None) -> None:
        """Fill in what a session and its folder show."""
        self.answer(AGENT, agent)
        self._file, self.reading = file, reading
        self.possible = possible_answers(self.guide.rules, agent, reading)
        self._uncommitted = uncommitted_files(folder) if folder else None

    def offers(self) -> dict[str, str]:
        """Git's state only hides a box. Whether a change is worth a commit is for the person to say."""
        rules, state = self.guide.rules, super().as_data()
        if not state["verdict"]:
            return {}
        needless = rules["uncommitted"] if self._uncommitted == 0 else ()
        boxes = {name: label for name, label in super().offers().items() if name not in needless}
        away, way = rules["away"], follow(self.guide.graph(state["agent"]), state["answers"])[1]
        was_assumed = away["question"] in way and away["question"] not in self.answers
        return {**(away["offers"] if was_assumed else {}), **boxes}

    def accept(self, offer: str) -> None:
        if question := self.question_of(offer):
            self.answer(question, offer)
        else:
            super().accept(offer)

    def question_of(self, offer: str) -> str | None:
        """None for a tick box."""
        away = self.guide.rules["away"]
        return away["question"] if offer in away["offers"] else None

    def agent_name(self, agent: str) -> str:
        return str(self.guide.questions[AGENT]["answers"][agent])

    def as_data(self) -> Json:
        state, reading = super().as_data(), self.reading
        agent, verdict = state["agent"], state["verdict"]
        unreadable = [
            f"We could not read {self.agent_name(each)}'s sessions." for each in sorted(self.unreadable)
        ]
        of_release, doubts = self._release_warnings(agent), self._doubts(verdict)
        return state | {
            "question": state["question"] and self._after_a_break(state["question"]),
            "agent_name": agent and self.agent_name(agent),
            "version": reading.version,
            "session": self._file,
            "model": reading.model,
            "tokens": reading.tokens,
            "why_no_tokens": None if reading.tokens else reading.why_unknown,
            "window": reading.window,
            "compacts_at": agent and compaction_point(self.guide.rules, agent, reading),
            "compacts_at_is_reported": bool(reading.compacts_at),
            "idle_seconds": idle_seconds(reading),
            "cache_seconds": reading.cache_seconds,
            "uncommitted_files": self._uncommitted,
            "jobs_running": reading.has_jobs,
            "warnings": [*unreadable, *(text for _, text in of_release), *doubts],
            "warnings_in_brief": [*unreadable, *dict(of_release), *doubts],
            "filled_in": self._filled_in(),
            "overruled": self._overruled(),
            "usual_move": self._usual(agent) if agent and not verdict else None,
            "break_even": break_even(self.guide.cards["calculator"], reading),
            "address": verdict and self._address(agent, state["answers"], verdict["before"]),
        }

    def _after_a_break(self, question: Json) -> Json:
        """The flow's own words ask what was measured, and may name another length of time."""
        away, idle = self.guide.rules["away"], idle_seconds(self.reading)
        if question["id"] != away["question"] or idle is None:
            return question
        labels = {name: away["labels"].get(name, label) for name, label in question["answers"].items()}
        ask = f"You have been away for {duration(idle)}. {away['ask']}"
        return question | {"ask": ask, "help": None, "answers": labels, "facts": []}

    def _overruled(self) -> list[str]:
        """The questions that the person answered against what was measured."""
        away = self.guide.rules["away"]
        allowed = {
            name: [*each, *(away["offers"] if away["under"] in each else ())]
            for name, each in self.possible.items()
        }
        return [name for name, answer in self.answers.items() if answer not in allowed.get(name, [answer])]

    def _release_warnings(self, agent: str | None) -> list[tuple[str, str]]:
        """Each in short, and in full."""
        if not re.match(r"[0-9]+\.[0-9]+(?:\.[0-9]+)*(?![.0-9])", version := self.reading.version or ""):
            return []
        warnings, release = [], semantic_key(version)
        for title, fixes in self.guide.cards["data_loss"].get(agent, {}).items():
            if faults := [text for fixed, text in fixes.items() if release < semantic_key(fixed)]:
                short = f"Release {version} has faults that can lose work. Update it."
                warnings.append((short, f"{title}: {' '.join(faults)}"))
        if (newest := self.guide.ages["newest"].get(agent)) and release > semantic_key(newest):
            short = f"Release {version} is newer than our data, which ends at {newest}."
            warnings.append((short, f"{short} Its commands and its session file may have changed."))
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
        move = usual_move(rules, agent, self.reading) if set(self.answers) == {AGENT} else None
        return move and f"{rules['usual']['label']}: {move}"

    def _address(self, agent: str, answers: dict[str, str], ticks: list[str]) -> str | None:
        node, way = follow(self.guide.graph(agent), answers)
        query = urlencode([(AGENT, agent), *way.items(), *(("save", tick) for tick in ticks)])
        return (page := self.guide.cards["page"]) and f"{page}?{query}#{node['anchor']}"
