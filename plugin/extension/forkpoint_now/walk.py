"""The walk through the flow: the answers so far, and the next question or the verdict."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING, Protocol

from forkpoint_now import Mistake
from forkpoint_now.compiled.borrowed import unknown
from forkpoint_now.guide import follow
from forkpoint_now.measures import settled

if TYPE_CHECKING:
    from forkpoint_now.guide import Json

AGENT = "agent"


class Walkable(Protocol):
    """A project's data, for `forkpoint decide`, or the guide as it was compiled."""

    questions: Json
    """By id. The first asks for the agent."""
    ticks: list[str]

    def graph(self, agent: str) -> Json: ...
    def verdict(self, agent: str, rule_id: str, ticked: Collection[str]) -> Json: ...
    def cite(self, fact_id: str) -> Json: ...


class Walk:
    def __init__(self, guide: Walkable) -> None:
        self._guide = guide
        agents = list(guide.questions[AGENT]["answers"])
        self.answers: dict[str, str] = {AGENT: agents[0]} if len(agents) == 1 else {}
        """Those that the person gave. The agent is one of them."""
        self.ticked: set[str] = set()
        self.possible: dict[str, list[str]] = {}
        """By question, the answers that measurements leave. If there is only one, it is not asked."""

    def answer(self, question: str, answer: str) -> None:
        if question not in (questions := self._guide.questions):
            raise Mistake(unknown("question", question, questions))
        if answer not in (offered := questions[question]["answers"]):
            raise Mistake(unknown(AGENT if question == AGENT else "answer", answer, offered))
        self.answers[question] = answer

    def tick(self, boxes: Iterable[str]) -> None:
        for box in boxes:
            if box not in self._guide.ticks:
                raise Mistake(unknown("tick box", box, self._guide.ticks))
            self.ticked.add(box)

    def offers(self) -> dict[str, str]:
        """The words that would change the verdict's steps, each with its label."""
        boxes = (self.as_data()["verdict"] or {}).get("steps", {})
        return {name: label for name, label in boxes.items() if name not in self.ticked}

    def accept(self, offer: str) -> None:
        self.tick([offer])

    def as_data(self) -> Json:
        """What `--format json` prints, and what the text is made from."""
        answers = settled(self.possible) | self.answers
        agent = answers.pop(AGENT, None)
        data = {"agent": agent, "answers": answers, "question": None, "verdict": None}
        node = follow(self._guide.graph(agent), answers)[0] if agent else {"question": AGENT}
        if not agent or "question" in node:
            return data | {"question": self._question(node["question"], agent)}
        verdict = self._guide.verdict(agent, node["rule"], self.ticked)
        return data | {"verdict": verdict | {"facts": list(map(self._guide.cite, verdict["facts"]))}}

    def _question(self, question_id: str, agent: str | None) -> Json:
        question = self._guide.questions[question_id]
        possible = self.possible.get(question_id, question["answers"])
        return {
            "id": question_id,
            "ask": question["ask"],
            "help": question["help"],
            "answers": {answer: label for answer, label in question["answers"].items() if answer in possible},
            "facts": list(map(self._guide.cite, question["facts"].get(agent, []))),
        }
