"""Turn what was measured into answers. A question that the figures do not settle is left open.

The command, the status line and the reminder all take their opinion from here.
"""

from __future__ import annotations

import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from forkpoint_now.guide import Json
    from forkpoint_now.reading import Reading

CLOCK_DRIFT_SECONDS = 60
ENDLESS = float("inf")


def idle_seconds(reading: Reading) -> int | None:
    """None too if the request lies in the future, since one of the clocks is then wrong."""
    if reading.last_request is None:
        return None
    idle = time.time() - reading.last_request
    return max(0, int(idle)) if idle > -CLOCK_DRIFT_SECONDS else None


def cache_is_warm(reading: Reading) -> bool | None:
    idle = idle_seconds(reading)
    return None if idle is None or not reading.cache_seconds else idle < reading.cache_seconds


def compaction_range(rules: Json, agent: str, reading: Reading) -> tuple[float, float]:
    """The lowest and the highest size at which the program may compact by itself.

    One that does not, or of which we have no facts, counts as full at the end of its window.
    """
    if reading.compacts_at:
        return reading.compacts_at, reading.compacts_at
    how = rules["compaction"].get(agent, {}) if reading.compacts_at is None else {}
    smallest = (
        tokens for start, tokens in rules["windows"].items() if (reading.model or "").startswith(start)
    )
    windows = (min(reading.window or next(smallest, 0), how.get("cap", ENDLESS)), reading.window or ENDLESS)
    share = how.get("share", 100) / how.get("usable", 100)
    lowest, highest = (max(0, round(window * share, 0) - how.get("buffer", 0)) for window in windows)
    return lowest, highest


def compaction_point(rules: Json, agent: str, reading: Reading) -> int | None:
    """The program's own figure, or its default for this window. None if we cannot tell, or it is off."""
    if reading.compacts_at is not None or agent not in rules["compaction"]:
        return reading.compacts_at or None
    lowest, highest = compaction_range(rules, agent, reading)
    return int(lowest) or None if lowest == highest else None


def size_lines(rules: Json, agent: str, reading: Reading) -> list[int]:
    """The sizes above which the session may be big, and above which it certainly is."""
    size, points = rules["size"], compaction_range(rules, agent, reading)
    return [int(min(size["tokens"], point * size["percent"] / 100)) for point in points]


def possible_answers(rules: Json, agent: str, reading: Reading) -> dict[str, list[str]]:
    """By question, the answers that the figures allow. Where there is only one, it need not be asked."""
    size, away, possible = rules["size"], rules["away"], {}
    if reading.tokens:
        may_be_big, is_big = size_lines(rules, agent, reading)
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


def usual_move(rules: Json, agent: str, reading: Reading) -> str | None:
    """The action's name for someone in the usual case. None unless the size is settled.

    Where it turns on an answer that only the person has, it names each, as in "Clear or Compact".
    """
    possible = possible_answers(rules, agent, reading)
    if rules["size"]["question"] not in possible:
        return None
    possible |= {question: [answer] for question, answer in rules["usual"]["answers"].items()}
    graph = rules["graphs"][agent]

    def names(node: Json) -> set[str]:
        if "question" not in node:
            return {node["name"]} if "name" in node else set()
        answers = possible.get(node["question"]) or node["branches"]
        return {name for answer in answers for name in names(graph["nodes"][node["branches"][answer]])}

    return " or ".join(sorted(names(graph["nodes"][graph["root"]]))) or None


def due_move(rules: Json, agent: str, reading: Reading) -> str | None:
    """The usual move and its moment, as in "Compact at a pause". None while there is nothing to do."""
    is_big = (reading.tokens or 0) > size_lines(rules, agent, reading)[-1]
    move = usual_move(rules, agent, reading) if is_big else None
    return move and f"{move} {rules['usual']['when']}"
