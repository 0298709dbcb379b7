"""The report as GitHub Markdown, for a job summary or an issue."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from dataclasses import replace
from itertools import accumulate

from forkpoint.catalog.problems import harmless
from forkpoint.catalog.versions import version_key
from forkpoint.check.findings import AgentResult, Entry, News, Report
from forkpoint.check.passages.difference import Run
from forkpoint.check.reports.details import (
    about,
    counted,
    label,
    next_steps,
    summary,
    unchecked,
    with_command,
)
from forkpoint.check.reports.items import Item, items

MAX_CHARACTERS = 60_000
"""GitHub refuses an issue of more than 65,536."""

_STEP = 500
_HEADINGS = {
    "stale": "Stale",
    "unknown": "Could not check",
    "review": "To review",
    "news": "News",
    "note": "Notes",
}
_MARKS = {"same": "{}", "removed": "~~{}~~", "added": "**{}**"}


def as_markdown(report: Report) -> str:
    """A report that is too long leaves out the newest releases' entries, and then the mildest items."""
    if len(text := _text(report, MAX_CHARACTERS)) <= MAX_CHARACTERS:
        return text
    # Entries get less and less room, until the rest fits.
    rooms = range(0, MAX_CHARACTERS, _STEP)
    too_much = bisect_left(rooms, True, key=lambda room: len(_text(report, room)) > MAX_CHARACTERS)
    text = _text(report, rooms[max(0, too_much - 1)])
    if len(text) <= MAX_CHARACTERS:
        return text
    kept = text[:MAX_CHARACTERS].rpartition("\n- ")[0]
    return f"{kept}\n\nThe report is cut short here. Run `forkpoint check` to see all of it."


def _text(report: Report, room_for_entries: int) -> str:
    shown = replace(report, agents=[_oldest_releases(agent, room_for_entries) for agent in report.agents])
    found = items(shown)
    lines = [f"## Forkpoint check\n\n{summary(report)}\n"]
    if left_out := _count_entries(report) - _count_entries(shown):
        cut = counted(left_out, "unread changelog entry", "unread changelog entries")
        lines.append(f"There is no room for {cut}. Clear what is here first, or run `forkpoint check`.\n")
    lines += [f"- {_escaped(advice)}: {_code(line)}" for advice, line in next_steps(shown, found)]
    for name, heading in _HEADINGS.items():
        if group := [_item(item, report) for item in found if label(item) == name]:
            lines += [f"\n### {heading}\n", *group]
    lines += [f"\nUnchecked: {_code(names)}" for names in unchecked(report)]
    return "\n".join(lines).rstrip()


def _count_entries(report: Report) -> int:
    return sum(len(agent.entries) + len(agent.news) for agent in report.agents)


def _oldest_releases(agent: AgentResult, room: int) -> AgentResult:
    """The agent as if its changelog ended sooner, so that no command marks as read what is not shown."""
    from_notes: list[Entry | News] = [*agent.entries, *(news for news in agent.news if not news.url)]
    sizes: Counter[str] = Counter()
    for each in from_notes:
        sizes[each.release or ""] += len(each.text)
    releases = sorted(sizes, key=lambda release: version_key(release or "0"))
    fitting = releases[: bisect_right(list(accumulate(sizes[release] for release in releases)), room)]
    if fitting == releases:
        return agent
    kept = set(fitting)
    return replace(
        agent,
        entries=[entry for entry in agent.entries if entry.release in kept],
        news=[news for news in agent.news if news.url or news.release in kept],
        changelog_latest=fitting[-1] if fitting else None,
    )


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
