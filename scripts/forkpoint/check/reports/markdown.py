"""The report as GitHub Markdown, for a job summary or an issue."""

import re
from collections.abc import Iterator
from itertools import groupby

from forkpoint.catalog.versions import version_key
from forkpoint.check.findings import Report
from forkpoint.check.passages.difference import Run
from forkpoint.check.reports.items import Item, items
from forkpoint.check.reports.wording import about, counted, harmless, label, next_steps, summary, with_command

MAX_CHARACTERS = 60_000
"""Of the items. GitHub refuses an issue of more than 65,536."""

_HEADINGS = {
    "stale": "Stale",
    "unknown": "Could not check",
    "review": "To review",
    "news": "News",
    "note": "Notes",
}
_MARKS = {"same": "{}", "removed": "~~{}~~", "added": "**{}**"}


def as_markdown(report: Report) -> str:
    found = items(report)
    texts, shown_through = _what_fits(report, found)
    shown = [item for item in found if id(item) in texts]
    lines = [f"## Forkpoint check\n\n{summary(report)}\n"]
    if left_out := len(found) - len(shown):
        lines.append(
            f"This report is cut short: there is no room for {counted(left_out, 'item')}. "
            "Clear what is here first, or run `forkpoint check`.\n"
        )
    lines += [
        f"- {_escaped(advice)}: {_code(line)}" for advice, line in next_steps(report, shown, shown_through)
    ]
    for name, heading in _HEADINGS.items():
        if group := [texts[id(item)] for item in shown if label(item) == name]:
            lines += [f"\n### {heading}\n", *group]
    return "\n".join(lines).rstrip()


def _what_fits(report: Report, found: list[Item]) -> tuple[dict[int, str], dict[str, str | None]]:
    """The text of each item that is shown, by identity, and how far each agent's notes are shown.

    Releases are kept whole and oldest first, so that no command marks as read what is left out.
    """
    texts: dict[int, str] = {}
    last_shown: dict[str, str | None] = {}
    cut_short: set[str] = set()
    room = MAX_CHARACTERS
    for group in _in_order_of_need(found):
        rendered = {id(item): _item(item, report) for item in group} if room > 0 else {}
        room -= sum(len(text) + 1 for text in rendered.values())
        agent_id = group[0].agent.id if group[0].agent and group[0].release is not None else ""
        if room > 0:
            texts |= rendered
            last_shown[agent_id] = group[0].release
        else:
            cut_short.add(agent_id)
    return texts, {agent_id: last_shown.get(agent_id) for agent_id in cut_short}


def _in_order_of_need(found: list[Item]) -> Iterator[list[Item]]:
    def release(item: Item) -> tuple[str, object]:
        return item.agent.id if item.agent else "", version_key(item.release or "0")

    yield from ([item] for item in found if item.release is None and not item.news)
    from_notes = sorted((item for item in found if item.release is not None), key=release)
    yield from (list(group) for _, group in groupby(from_notes, release))
    yield from ([item] for item in found if item.release is None and item.news)


def _item(item: Item, report: Report) -> str:
    lines = [f"- **{_code(about(item))}** at {_code(str(item.place))}: {_code(item.finding.message)}"]
    for name, runs in with_command(item, report):
        is_address = name == "Source" and re.fullmatch(r"https?://[^\s<>]+", runs[0].text)
        lines.append(f"  - {name}: {f'<{runs[0].text}>' if is_address else ' '.join(map(_marked, runs))}")
    return "\n".join(lines)


def _marked(run: Run) -> str:
    return _MARKS[run.edit].format(_code(run.text))


def _code(text: str) -> str:
    """Only in code does GitHub leave @names and #numbers alone, and so notify nobody."""
    ticks = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    padding = " " if "`" in text else ""
    return f"{ticks}{padding}{harmless(text)}{padding}{ticks}"


def _escaped(text: str) -> str:
    return re.sub(r"[!-&(-+/<->@\[-`{-~]", r"\\\g<0>", text)
