"""One session's way through the compiled guide: what was measured, what was answered, and what comes next."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING
from urllib.parse import urlencode

from forkpoint.agents.reading import Reading
from forkpoint.catalog.problems import ForkpointError, unknown
from forkpoint.now.break_even import break_even
from forkpoint.now.guide import follow, load
from forkpoint.now.measures import idle_seconds, next_move, possible_answers, settled
from forkpoint.now.release import release_warnings
from forkpoint.now.work_tree import uncommitted_files

if TYPE_CHECKING:
    from forkpoint.now.guide import Json

AGENT = "agent"


class Consultation:
    """It answers, ticks and reports as `decide`'s dialogue does, so one terminal serves both."""

    def __init__(self) -> None:
        self.rules, self.cards, self.ages = load("rules"), load("cards"), load("ages")
        self.answers: dict[str, str] = {}
        """Those that the person gave, which win over the measured ones. The agent is one of them."""
        self.ticked: set[str] = set()
        self._file: str | None = None
        self.reading = Reading()
        self.reading.lose_size("no session was found")
        self._possible: dict[str, list[str]] = {}
        self._uncommitted: int | None = None

    def take(self, agent: str, file: str | None, reading: Reading, folder: str | None) -> None:
        """Fill in what a session and its folder show."""
        self.answer(AGENT, agent)
        self._file, self.reading = file, reading
        self._possible = possible_answers(self.rules, reading)
        self._uncommitted = uncommitted_files(folder) if folder else None
        if self._uncommitted:
            self.tick(self.rules["uncommitted"])

    def answer(self, question: str, answer: str) -> None:
        questions = self.cards["questions"]
        if question not in questions:
            raise ForkpointError(unknown("question", question, questions))
        if answer not in (offered := questions[question]["answers"]):
            raise ForkpointError(unknown(AGENT if question == AGENT else "answer", answer, offered))
        self.answers[question] = answer

    def tick(self, steps: Iterable[str]) -> None:
        for step in steps:
            if step not in self.cards["ticks"]:
                raise ForkpointError(unknown("step", step, self.cards["ticks"]))
            self.ticked.add(step)

    def agent_name(self, agent: str) -> str:
        return str(self.cards["questions"][AGENT]["answers"][agent])

    def as_data(self) -> Json:
        answers = settled(self._possible) | self.answers
        agent, reading = answers.pop(AGENT, None), self.reading
        data: Json = {
            "agent": agent,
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
            "warnings": [],
            "filled_in": self._filled_in(),
            "answers": answers,
            "usual_move": None,
            "question": None,
            "verdict": None,
            "break_even": break_even(self.cards["calculator"], reading),
            "address": None,
        }
        if not agent:
            return data | {"question": self._question(AGENT, "")}
        data["warnings"] = release_warnings(self.cards, self.ages, agent, reading.version)
        node, way = follow(self.rules["graphs"][agent], answers)
        if "question" in node:
            return data | {
                "question": self._question(node["question"], agent),
                "usual_move": self._usual(agent),
            }
        verdict = self._verdict(agent, node["rule"])
        doubted = (fact for fact in verdict["facts"] if fact["id"] in self.cards["doubted"])
        data["warnings"] += [f"This card rests on {fact['id']} ({fact['standing']})." for fact in doubted]
        return data | {"verdict": verdict, "address": self._address(agent, way, node, verdict["before"])}

    def _filled_in(self) -> dict[str, str]:
        """In words, by the question's id."""
        questions = self.cards["questions"]
        return {
            question: f"{questions[question]['topic']} {questions[question]['answers'][answer]}"
            for question, answer in settled(self._possible).items()
            if question not in self.answers
        }

    def _usual(self, agent: str) -> str | None:
        """Only before the person has said anything, since they may not be in the usual case."""
        move = next_move(self.rules, agent, self.reading) if set(self.answers) == {AGENT} else None
        return move and f"{self.rules['usual']['label']}: {move}"

    def _question(self, question_id: str, agent: str) -> Json:
        question = self.cards["questions"][question_id]
        possible = self._possible.get(question_id, question["answers"])
        return {
            "id": question_id,
            "ask": question["ask"],
            "help": question["help"],
            "answers": {answer: label for answer, label in question["answers"].items() if answer in possible},
            "facts": self._cited(question["facts"].get(agent, [])),
        }

    def _verdict(self, agent: str, rule: str) -> Json:
        """Each set of ticks has its own card, stored as what differs from the card with none."""
        variants = self.cards["verdicts"][agent][rule]
        ticks = " ".join(tick for tick in variants[""]["steps"] if tick in self.ticked)
        verdict: Json = variants[""] | variants[ticks]
        steps = {
            key: [self.cards["steps"][step] for step in verdict[key]] for key in ("procedure", "way_back")
        }
        return verdict | steps | {"facts": self._cited(verdict["facts"])}

    def _cited(self, fact_ids: list[str]) -> list[Json]:
        return [self.cards["facts"][fact_id] | self.ages["facts"][fact_id] for fact_id in fact_ids]

    def _address(self, agent: str, way: dict[str, str], node: Json, ticks: list[str]) -> str | None:
        if self.cards["page"] is None:
            return None
        query = urlencode([(AGENT, agent), *way.items(), *(("save", tick) for tick in ticks)])
        return f"{self.cards['page']}?{query}#{node['anchor']}"
