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
    point, is_warm = compaction_point(rules, agent, reading), cache_is_warm(reading)
    figures = [f"{reading.tokens / 1000:,.0f}K{f'/{point / 1000:,.0f}K' if point else ''}"]
    if is_warm is False:
        figures = ["cache expired"]
    elif reading.last_request and reading.cache_seconds:
        # A time of day stays true while the line is not redrawn. A countdown would not.
        expiry = time.localtime(reading.last_request + reading.cache_seconds)
        figures.append(time.strftime("cache to %H:%M", expiry))
    return " · ".join([f"{move}: {command}", *figures])
