"""One line with the size, the cache and the next move."""

from __future__ import annotations

import time

from forkpoint_now.measures import cache_is_warm, next_move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from forkpoint_now.guide import Json
    from forkpoint_now.reading import Reading


def status_line(rules: Json, agent: str, reading: Reading, command: str) -> str:
    move = next_move(rules, agent, reading)
    advice = f"{rules['usual']['label']}: {move}" if move else f"Next move: {command}"
    return " · ".join([_size(reading), _cache(reading), advice])


def _size(reading: Reading) -> str:
    if not reading.tokens:
        return "size unknown"
    share = f" ({100 * reading.tokens / reading.window:.0f}%)" if reading.window else ""
    return f"{reading.tokens / 1000:,.0f}K tokens{share}"


def _cache(reading: Reading) -> str:
    """A time of day stays true while the line is not redrawn. A countdown would not."""
    if not (reading.tokens and reading.last_request and reading.cache_seconds):
        return "cache unknown"
    if not cache_is_warm(reading):
        return "cache expired"
    return time.strftime("cache until %H:%M", time.localtime(reading.last_request + reading.cache_seconds))
