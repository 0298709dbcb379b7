"""Written from the calculator's formula. Do not edit."""

from collections.abc import Callable


def IF(test: float, a: float, b: float) -> float:
    return a if test else b


def moves(*, size: float, requests: float, growth: float, reply: float, base: float, summary: float, notes: float, reread_compact: float, reread_clear: float, output_ratio: float, input_price: float, output_price: float, cache_read: float, cache_write: float, warm: float, long_over: float, long_factor: float, long_output_factor: float) -> dict[str, Callable[[float], float]]:
    def bill(prompt: float, charged: float, written: float) -> float:
        return (IF(prompt > long_over, long_factor, 1) * input_price * charged + IF(prompt > long_over, long_output_factor, 1) * output_price * written) / 1000000

    def send(prompt: float, cached: float) -> float:
        return bill(prompt, cache_read * cached + cache_write * (prompt - cached), reply)

    def step(n: float, start: float, kept: float) -> float:
        return send(start + n * growth, IF(n == 1, warm * kept, start + (n - 1) * growth))

    def digest(written: float) -> float:
        return IF(written > 0, bill(size, size * IF(warm, cache_read, 1), written), 0)

    def keep(n: float) -> float:
        return IF(n == 0, 0, step(n, size, size))

    def compact(n: float) -> float:
        return IF(n == 0, digest(summary), step(n, base + summary + reread_compact, base))

    def clear(n: float) -> float:
        return IF(n == 0, digest(notes), step(n, base + notes + reread_clear, base))

    return {"keep": keep, "compact": compact, "clear": clear}
