"""The guide as it was compiled. A hook loads only the rules, which are small."""

from __future__ import annotations

import json
import os

TYPE_CHECKING = False  # as in `typing`, which is slow to import
if TYPE_CHECKING:
    from collections.abc import Mapping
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
