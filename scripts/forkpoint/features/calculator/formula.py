"""The cost formula, written once in arithmetic that the reader, Python and JavaScript can all read."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from forkpoint.features.calculator.data import Assumptions

MOVES = ("keep", "compact", "clear")
"""Each names a function below. The others are compared with the first."""

RATES = ("input_price", "output_price", "cache_read", "cache_write")
NAMES = (*Assumptions.model_fields, *RATES, "warm", "long_over", "long_factor", "long_output_factor")
"""The figures that the formula is worked for."""


@dataclass(frozen=True)
class _Function:
    name: str
    parameters: tuple[str, ...]
    body: str
    about: str = ""

    @property
    def head(self) -> str:
        return f"{self.name}({', '.join(self.parameters)})"


_FUNCTIONS = (
    _Function(
        "bill",
        ("prompt", "charged", "written"),
        "(IF(prompt > long_over, long_factor, 1) * input_price * charged"
        " + IF(prompt > long_over, long_output_factor, 1) * output_price * written) / 1000000",
        "Dollars for one request. `charged` is its prompt, weighted by the cache multipliers.",
    ),
    _Function(
        "send",
        ("prompt", "cached"),
        "bill(prompt, cache_read * cached + cache_write * (prompt - cached), reply)",
        "An ordinary request reads what is cached, and writes the rest to the cache.",
    ),
    _Function(
        "step",
        ("n", "start", "kept"),
        "send(start + n * growth, IF(n == 1, warm * kept, start + (n - 1) * growth))",
        "Request n on a history of `start` tokens, of which `kept` were in the cache before the move.",
    ),
    _Function(
        "digest",
        ("written",),
        "IF(written > 0, bill(size, size * IF(warm, cache_read, 1), written), 0)",
        "One pass over the present history, to write a summary or notes.",
    ),
    _Function(
        "keep",
        ("n",),
        "IF(n == 0, 0, step(n, size, size))",
        "The three moves. n = 0 is the move itself. A total is the sum from n = 0 to `requests`.",
    ),
    _Function(
        "compact", ("n",), "IF(n == 0, digest(summary), step(n, base + summary + reread_compact, base))"
    ),
    _Function("clear", ("n",), "IF(n == 0, digest(notes), step(n, base + notes + reread_clear, base))"),
)


def as_text() -> str:
    lines = ["# IF(test, a, b) is a if the test holds, and b if not."]
    for function in _FUNCTIONS:
        if function.about:
            lines += ["", f"# {function.about}"]
        lines.append(f"{function.head} = {function.body}")
    return "\n".join(lines)


def as_javascript() -> str:
    """A module. Its `moves` takes an object of the figures, and gives the function of each move."""
    return "\n".join(
        [
            "const IF = (test, a, b) => (test ? a : b);",
            f"export function moves({{ {', '.join(NAMES)} }}) {{",
            *(f"  function {function.head} {{ return {function.body}; }}" for function in _FUNCTIONS),
            f"  return [{', '.join(MOVES)}];",
            "}\n",
        ]
    )


def as_python() -> str:
    """The same module in Python, for the build and for the plugin. Its `moves` gives them by name."""

    def typed(names: tuple[str, ...]) -> str:
        return ", ".join(f"{name}: float" for name in names)

    functions = (
        f"    def {function.name}({typed(function.parameters)}) -> float:\n        return {function.body}\n"
        for function in _FUNCTIONS
    )
    by_name = ", ".join(f'"{move}": {move}' for move in MOVES)
    return "\n".join(
        [
            '"""Written from the calculator\'s formula. Do not edit."""\n',
            "from collections.abc import Callable\n\n",
            "def IF(test: float, a: float, b: float) -> float:\n    return a if test else b\n\n",
            f"def moves(*, {typed(NAMES)}) -> dict[str, Callable[[float], float]]:",
            *functions,
            f"    return {{{by_name}}}\n",
        ]
    )


def running_totals(figures: Mapping[str, float]) -> list[list[float]]:
    """For each move, its cost so far after the move itself and after each request."""
    module: dict[str, Any] = {}
    exec(as_python(), module)  # It holds only the text of this file, and none of a project's.
    costs = module["moves"](**{name: figures[name] for name in NAMES})
    return [list(accumulate(map(costs[move], range(int(figures["requests"]) + 1)))) for move in MOVES]


def paid_back_at(totals: list[float], keep: list[float]) -> int:
    """The request from which a move stays cheaper than keeping going. Past the last one if there is none."""
    # Keeping going starts from nothing, so there is always a point at which a move is not ahead.
    return 1 + max(request for request, cost in enumerate(totals) if cost >= keep[request])
