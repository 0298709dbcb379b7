"""The guide as it was compiled. A hook loads only the rules, which are small."""

from __future__ import annotations

import json
import os

TYPE_CHECKING = False  # as in `typing`, which is slow to import
if TYPE_CHECKING:
    from collections.abc import Collection, Mapping
    from typing import Any

    Json = dict[str, Any]


def load(part: str) -> Json:
    """`rules`, `cards` or `ages`."""
    with open(os.path.join(os.path.dirname(__file__), "compiled", f"{part}.json"), "rb") as file:
        data: Json = json.load(file)
    return data


def follow(graph: Json, answers: Mapping[str, str]) -> tuple[Json, dict[str, str]]:
    """The node that the answers lead to, which is a question or a rule, and the answers on the way there."""
    node, way = graph["nodes"][graph["root"]], {}
    while (question := node.get("question")) in answers:
        way[question] = answers[question]
        node = graph["nodes"][node["branches"][answers[question]]]
    return node, way


class CompiledGuide:
    """All three parts, for a walk to a verdict."""

    def __init__(self) -> None:
        self.rules, self.cards, self.ages = load("rules"), load("cards"), load("ages")
        self.questions: Json = self.cards["questions"]
        self.ticks: list[str] = self.cards["ticks"]

    def graph(self, agent: str) -> Json:
        graph: Json = self.rules["graphs"][agent]
        return graph

    def verdict(self, agent: str, rule_id: str, ticked: Collection[str]) -> Json:
        """Each set of ticks has its own card, stored as what differs from the card with none."""
        variants = self.cards["verdicts"][f"{agent}:{rule_id}"]
        plain: Json = self._unpacked(variants[""])
        changed: Json = self._unpacked(variants[" ".join(box for box in plain["steps"] if box in ticked)])
        return plain | changed

    def cite(self, fact_id: str) -> Json:
        cited: Json = self.cards["facts"][fact_id] | self.ages["facts"][fact_id]
        return cited

    def _unpacked(self, key: str | None) -> Any:
        """A part is a text, or is made of other parts: as a list, a mapping, or under `+` as sentences."""
        part = key and self.cards["parts"][key]
        if isinstance(part, list):
            return list(map(self._unpacked, part))
        if isinstance(part, dict) and "+" in part:
            return " ".join(map(self._unpacked, part["+"]))
        return (
            {name: self._unpacked(inner) for name, inner in part.items()} if isinstance(part, dict) else part
        )
