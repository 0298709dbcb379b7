"""The cost formula, written once in arithmetic that both Python and JavaScript read."""

from collections.abc import Mapping
from itertools import accumulate
from typing import Any

MOVES = {"keep": "Keep going", "compact": "Compact", "clear": "Clear"}
"""Each names a function below. The others are compared with the first."""

_FUNCTIONS = (
    (
        "Dollars for one request. `charged` is its prompt, weighted by the cache multipliers.",
        "bill(prompt, charged, written)",
        "IF(prompt > long_over, long_factor, 1) * (input_price * charged + output_price * written) / 1000000",
    ),
    (
        "An ordinary request reads what is cached, and writes the rest to the cache.",
        "send(prompt, cached)",
        "bill(prompt, cache_read * cached + cache_write * (prompt - cached), reply)",
    ),
    (
        "Request n on a history of `start` tokens, of which `kept` were in the cache before the move.",
        "step(n, start, kept)",
        "send(start + n * growth, IF(n == 1, warm * kept, start + (n - 1) * growth))",
    ),
    (
        "One pass over the present history, to write a summary or notes.",
        "digest(written)",
        "IF(written > 0, bill(size, size * IF(warm, cache_read, 1), written), 0)",
    ),
    (
        "The three moves. n = 0 is the move itself. A total is the sum from n = 0 to `requests`.",
        "keep(n)",
        "IF(n == 0, 0, step(n, size, size))",
    ),
    ("", "compact(n)", "IF(n == 0, digest(summary), step(n, base + summary + reread_compact, base))"),
    ("", "clear(n)", "IF(n == 0, digest(notes), step(n, base + notes + reread_clear, base))"),
)


def as_text() -> str:
    lines = (f"\n# {about}\n" * bool(about) + f"{head} = {body}" for about, head, body in _FUNCTIONS)
    return "\n".join(["# IF(test, a, b) is a if the test holds, and b if not.", *lines])


def as_javascript(names: list[str]) -> str:
    """A function that takes an object of the `names`, and gives the function of each move."""
    functions = "".join(f",{head.replace('(', '=(')}=>{body}" for _, head, body in _FUNCTIONS)
    return f"({{{','.join(names)}}})=>{{const IF=(test,a,b)=>test?a:b{functions};return[{','.join(MOVES)}]}}"


def running_totals(values: Mapping[str, float]) -> list[list[float]]:
    """For each move, its cost so far after the move itself and after each request."""
    scope: dict[str, Any] = {**values, "IF": lambda test, a, b: a if test else b}
    # Only the constants above are run. A project's data comes in as numbers.
    exec("\n".join(f"def {head}: return {body}" for _, head, body in _FUNCTIONS), scope)
    return [list(accumulate(map(scope[move], range(int(values["requests"]) + 1)))) for move in MOVES]
