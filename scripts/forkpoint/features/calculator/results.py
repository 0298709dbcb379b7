"""The totals and the chart as the page opens. A script fills the same elements for other figures."""

from decimal import ROUND_HALF_UP, Decimal

from forkpoint.features.calculator.formula import MOVES, paid_back_at
from forkpoint.site.guide import Guide
from forkpoint.site.render.fragments import Fragment, box, bullets, inline, stack, tag, web_only


def results(guide: Guide, totals: list[list[float]], *, priced: bool) -> Fragment:
    keep, requests = totals[0], len(totals[0]) - 1
    top = max(series[-1] for series in totals) or 1

    def share(cost: float) -> str:
        return f"{_rounded(100 * cost / keep[-1], 0)}%" if keep[-1] else "–"

    def amount(cost: float) -> str:
        return f"${_rounded(cost, 3 if top < 1 else 2)}" if priced else share(cost)

    tiles, lines = [], []
    for move, series in zip(MOVES, totals, strict=True):
        points = [f"{100 * n / requests:.1f},{100 - 100 * cost / top:.1f}" for n, cost in enumerate(series)]
        payback = paid_back_at(series, keep)
        pays = payback <= requests
        verdict = guide.say(
            "calculator.pays" if pays else "calculator.does_not_pay", request=min(payback, requests)
        )
        parts = (
            tag("span", guide.say(f"calculator.{move}")),
            tag("b", amount(series[-1])),
            tag("span", guide.say("calculator.baseline") if series is keep else verdict),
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
        aria_label=guide.say("calculator.chart"),
    )
    labels = (
        amount(top),
        guide.say("calculator.chart_start"),
        guide.say("calculator.chart_axis"),
        guide.say("calculator.chart_end", request=requests),
    )
    chart = box("chart", drawing, *(tag("span", label) for label in labels), data_markdown_ignore="")
    live = tag("div", bullets(tiles, class_="totals fp-bare"), aria_live="polite", data_markdown_ignore="")
    return stack(live, web_only(chart))


def _rounded(number: float, places: int) -> str:
    """Halves go up, as in the browser."""
    return f"{Decimal(repr(number)).quantize(Decimal(10) ** -places, ROUND_HALF_UP):,}"
