"""Turn what was measured into answers. A question that the figures do not settle is left open."""

from __future__ import annotations

import time

from forkpoint_now.guide import follow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from forkpoint_now.guide import Json
    from forkpoint_now.reading import Reading

CLOCK_DRIFT_SECONDS = 60


def idle_seconds(reading: Reading) -> int | None:
    """None too if the request lies in the future, since one of the clocks is then wrong."""
    if reading.last_request is None:
        return None
    idle = time.time() - reading.last_request
    return max(0, int(idle)) if idle > -CLOCK_DRIFT_SECONDS else None


def cache_is_warm(reading: Reading) -> bool | None:
    idle = idle_seconds(reading)
    return None if idle is None or not reading.cache_seconds else idle < reading.cache_seconds


def size_lines(rules: Json, reading: Reading) -> list[int]:
    """The sizes from which the session may be big, and from which it is, as far as its window is known."""
    size = rules["size"]
    smallest = (
        tokens for start, tokens in rules["windows"].items() if (reading.model or "").startswith(start)
    )
    window = reading.window or next(smallest, 0)
    share = min(size["tokens"], window * size["percent"] // 100)
    return [share, share if reading.window else size["tokens"]]


def possible_answers(rules: Json, reading: Reading) -> dict[str, list[str]]:
    """By question, the answers that the figures allow. Where there is only one, it need not be asked."""
    size, away, possible = rules["size"], rules["away"], {}
    if reading.tokens:
        may_be_big, is_big = size_lines(rules, reading)
        if reading.tokens > is_big:
            possible[size["question"]] = [size["over"]]
        elif reading.tokens <= may_be_big:
            possible[size["question"]] = [size["under"]]
    if (idle := idle_seconds(reading)) is not None:
        was_away = idle > min(away["seconds"], reading.cache_seconds or away["seconds"])
        possible[away["question"]] = away["over"] if was_away else [away["under"]]
    return possible


def settled(possible: dict[str, list[str]]) -> dict[str, str]:
    return {question: answers[0] for question, answers in possible.items() if len(answers) == 1}


def next_move(rules: Json, agent: str, reading: Reading) -> str | None:
    """The action's name for someone in the usual case. None if it turns on something that is not known."""
    answers = settled(possible_answers(rules, reading)) | rules["usual"]["answers"]
    node, _ = follow(rules["graphs"][agent], answers)
    move: str | None = node.get("name")
    return move
