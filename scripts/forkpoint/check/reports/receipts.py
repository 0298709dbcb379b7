"""Show what `accept` recorded or refused."""

from collections.abc import Iterator

from click import style

from forkpoint.catalog.problems import harmless
from forkpoint.check.accepting.records import Acceptance, EntriesRead, Mark, Outcome, Refusal
from forkpoint.check.findings import Entry, News
from forkpoint.check.reports.details import Detail, counted, detail, entry_text, shown_by
from forkpoint.check.reports.terminal import detail_lines


def receipt(outcome: Outcome, *, dry_run: bool = False) -> str:
    accepted, read = ("would accept", "would mark as read") if dry_run else ("accepted", "read")
    match outcome:
        case Acceptance(is_upgrade=True):
            return f"{_done('would upgrade' if dry_run else 'upgraded')} {outcome.fact_id}"
        case Acceptance(review=review):
            when = ", ".join(filter(None, [review.version, str(review.date or "undated copy")]))
            head, details = f"{_done(accepted)} {outcome.fact_id} ({when})", _of_acceptance(outcome)
        case Mark():
            cleared = counted(len(outcome.entries), "entry", "entries")
            head = f"{_done(read)} {outcome.agent_id} through {outcome.through}, which clears {cleared}."
            details = _of_mark(outcome)
        case EntriesRead():
            head, details = f"{_done(read)} news of {outcome.agent_id}", _read(outcome.entries, outcome.news)
        case Refusal():
            return "\n".join(_refusal(outcome))
    return "\n".join([head, *detail_lines(details)])


def _done(word: str) -> str:
    return style(word, fg="green", bold=True)


def _of_acceptance(acceptance: Acceptance) -> Iterator[Detail]:
    yield detail("We say", acceptance.seen[0][0].statement.claim)
    for citation, seen in acceptance.seen:
        source = f"{citation.evidence.kind} {citation.url or seen.version}"
        yield detail("Evidence", f"{source}: {seen.excerpt}" if seen.excerpt else source)
    yield from (detail("Warning", warning) for warning in acceptance.warnings)
    yield from _read(acceptance.entries, acceptance.news)
    yield from (detail("Still unread", entry_text(entry)) for entry in acceptance.left_unread)


def _of_mark(mark: Mark) -> Iterator[Detail]:
    yield from _read(mark.entries, mark.news)
    for earlier, later in mark.gaps:
        yield detail(
            "Warning", f"This copy has no notes between {earlier} and {later}. Any that turn up are unread."
        )


def _read(entries: list[Entry], news: list[News]) -> Iterator[Detail]:
    yield from (detail("Counts as read", entry_text(entry)) for entry in entries)
    yield from (detail("News", each.text) for each in news)


def _refusal(refusal: Refusal) -> Iterator[str]:
    yield f"{style('refused', fg='red', bold=True)} {refusal.name}"
    for reason in refusal.reasons:
        yield harmless(f"  {reason.place}: {reason.message} {reason.url or ''}".rstrip())
        yield from (f"  {line}" for line in detail_lines(shown_by(reason)))
