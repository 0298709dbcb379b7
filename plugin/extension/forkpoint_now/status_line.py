"""One line that starts with the move that is due. While none is, there is no line."""

from __future__ import annotations

import time

from forkpoint_now.measures import cache_is_warm, compaction_point, due_move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from forkpoint_now.guide import Json
    from forkpoint_now.reading import Reading


def status_line(rules: Json, agent: str, reading: Reading, command: str) -> str:
    if not (reading.tokens and (move := due_move(rules, agent, reading))):
        return ""
    point = compaction_point(rules, agent, reading)
    size = f"{reading.tokens / 1000:,.0f}K {f'of {point / 1000:,.0f}K' if point else 'tokens'}"
    return " · ".join(filter(None, [f"{move}: {command}", size, _cache(reading)]))


def _cache(reading: Reading) -> str:
    """A time of day stays true while the line is not redrawn. A countdown would not."""
    if not (reading.last_request and reading.cache_seconds):
        return ""
    if not cache_is_warm(reading):
        return "cache expired"
    return time.strftime("cache until %H:%M", time.localtime(reading.last_request + reading.cache_seconds))
