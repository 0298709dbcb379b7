"""The totals and the chart as the page opens. `calculator.js` fills the same elements for other figures."""

from decimal import ROUND_HALF_UP, Decimal

from forkpoint.features.calculator.formula import MOVES
from forkpoint.site.render.fragments import Fragment, box, bullets, inline, stack, tag, web_only


def results(totals: list[list[float]], *, priced: bool) -> Fragment:
    keep, requests = totals[0], len(totals[0]) - 1
    top = max(series[-1] for series in totals) or 1

    def share(cost: float) -> str:
        return f"{_rounded(100 * cost / keep[-1], 0)}%" if keep[-1] else "–"

    def amount(cost: float) -> str:
        return f"${_rounded(cost, 3 if top < 1 else 2)}" if priced else share(cost)

    tiles, lines = [], []
    for name, series in zip(MOVES.values(), totals, strict=True):
        points = [f"{100 * n / requests:.1f},{100 - 100 * cost / top:.1f}" for n, cost in enumerate(series)]
        # Keeping going starts from nothing, so there is always a point at which a move is not ahead.
        payback = 1 + max(n for n, cost in enumerate(series) if cost >= keep[n])
        pays = payback <= requests
        verdict = f"Pays back at request {payback}" if pays else f"Does not pay back by request {requests}"
        parts = (
            tag("span", name),
            tag("b", amount(series[-1])),
            tag("span", "The baseline" if series is keep else verdict),
        )
        tiles.append(Fragment(inline(*parts).html, "{}: {}. {}.".format(*(part.md for part in parts))))
        dot = f"M{points[payback]}h0" if pays else ""
        lines.append(
            tag("g", inline(tag("polyline", None, points=" ".join(points)), tag("path", None, d=dot)))
        )
    drawing = tag(
        "svg",
        inline(*lines),
        viewBox="0 0 100 100",
        preserveAspectRatio="none",
        role="img",
        aria_label="The running cost of each move. A dot marks where it pays back.",
    )
    labels = (amount(top), "Now", "Total cost so far", f"Request {requests}")
    chart = box("chart", drawing, *(tag("span", label) for label in labels), data_markdown_ignore="")
    live = tag("div", bullets(tiles, class_="totals"), aria_live="polite", data_markdown_ignore="")
    return stack(live, web_only(chart))


def _rounded(number: float, places: int) -> str:
    """Halves go up, as in the browser."""
    return f"{Decimal(repr(number)).quantize(Decimal(10) ** -places, ROUND_HALF_UP):,}"
