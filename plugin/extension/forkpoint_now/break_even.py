"""The calculator's break-even for this session's size, model and cache."""

from __future__ import annotations

import re
from itertools import accumulate
from typing import TYPE_CHECKING

from forkpoint_now.compiled.borrowed import paid_back_at
from forkpoint_now.measures import cache_is_warm

if TYPE_CHECKING:
    from forkpoint_now.guide import Json
    from forkpoint_now.reading import Reading


def rates_of(calculator: Json | None, reading: Reading) -> Json | None:
    """None unless the calculator has the session's model."""
    models = calculator["models"] if calculator and reading.model else []
    return next((each for each in models if re.fullmatch(each["pattern"], reading.model or "")), None)


def break_even(calculator: Json | None, reading: Reading) -> Json | None:
    """None unless the size and the model are known. Where the cache's state is not, both cases are given."""
    rates = rates_of(calculator, reading)
    if not (rates and reading.tokens) or reading.tokens < rates["figures"]["base"]:
        return None
    caches = rates["caches"]
    cache = next((each for each in caches if each["seconds"] == reading.cache_seconds), caches[0])
    figures = rates["figures"] | {"size": reading.tokens, "cache_write": cache["write"]}
    warm = cache_is_warm(reading)
    states = {"warm": True, "expired": False}
    return {
        "model": rates["name"],
        "cache": cache["name"],
        "requests": figures["requests"],
        "pays_back_at": {
            state: _paybacks(figures | {"warm": is_warm})
            for state, is_warm in states.items()
            if warm in (None, is_warm)
        },
    }


def _paybacks(figures: Json) -> dict[str, int | None]:
    from forkpoint_now.compiled.formula import moves

    requests = range(figures["requests"] + 1)
    totals = {move: list(accumulate(map(cost, requests))) for move, cost in moves(**figures).items()}
    keep = totals.pop("keep")
    found = {move: paid_back_at(own, keep) for move, own in totals.items()}
    return {move: request if request in requests else None for move, request in found.items()}
