"""Work out which changelog entries a review, or a mark, takes as read."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

from forkpoint.catalog.models.facts import ChangelogEvidence, agent_of
from forkpoint.catalog.problems import ForkpointError, unknown
from forkpoint.catalog.versions import is_newer, is_prerelease, newest, oldest, version_key
from forkpoint.check.accepting.dating import VendorPage
from forkpoint.check.accepting.records import Acceptance, Mark, Refusal
from forkpoint.check.fetch.fetcher import Miss
from forkpoint.check.findings import Finding
from forkpoint.check.releases.history import UNPLACED, History
from forkpoint.check.releases.unread import entry_digests, unread_entries
from forkpoint.check.sources import Sources
from forkpoint.check.watch import unread

_SKIPPED_BY_HABIT = 5
"""Vendors leave out the odd release number. A longer run is likely missing from the copy."""


def cover_releases(sources: Sources, acceptance: Acceptance, reads_on: bool) -> None:
    """A review moves a fact's watch forward. It passes no entry unless it shows it and `reads_on`."""
    fact_id, review = acceptance.fact_id, acceptance.review
    agent_id, watcher = agent_of(fact_id), sources.watcher(fact_id)
    history = sources.changelog(agent_id)
    kinds = [citation.evidence for citation, _ in acceptance.seen]
    rests_on_notes = any(isinstance(each, ChangelogEvidence) for each in kinds)
    if isinstance(history, History) and rests_on_notes and not any(isinstance(k, VendorPage) for k in kinds):
        _extend_over_later_releases(sources, acceptance, history, reads_on)
    elif review.covers and watcher.words and sources.catalog.agents[agent_id].changelog:
        if isinstance(history, Miss):
            passes_unseen = True
        else:
            entries = unread_entries(history, review.covers, [watcher], sources.lock)
            acceptance.entries, acceptance.left_unread = (entries, []) if reads_on else ([], entries)
            has_a_gap = sources.review(fact_id) and not history.reaches(sources.read_up_to(fact_id))
            passes_unseen = bool(has_a_gap or any(entry.release for entry in acceptance.left_unread))
        if passes_unseen and is_newer(review.covers, watcher.after):
            acceptance.review = replace(review, after=watcher.after)
    record_releases(sources, acceptance, acceptance.releases)


def _extend_over_later_releases(
    sources: Sources, acceptance: Acceptance, history: History, reads_on: bool
) -> None:
    """An entry speaks for its own release, and for later ones only once their entries have been seen."""
    cited = acceptance.review.version
    if not (cited and (last := oldest([history.version, history.latest]))):
        return
    later = [version for version in history.through(last) if is_newer(version, cited)]
    entries = unread_entries(
        history, last, [replace(sources.watcher(acceptance.fact_id), after=cited)], sources.lock
    )
    if entries and not reads_on:
        acceptance.left_unread = entries
        return
    acceptance.entries = entries
    if later and history.reaches(newest([cited, sources.read_up_to(acceptance.fact_id)]) or cited):
        acceptance.review = replace(acceptance.review, date=history.date, version=later[-1], after=cited)
        acceptance.releases = later


def record_releases(sources: Sources, acceptance: Acceptance, read: Iterable[str]) -> None:
    """Note what the releases that count as read hold now, so that an entry which is added later shows."""
    fact = sources.catalog.facts[acceptance.fact_id]
    history = sources.changelog(agent_of(acceptance.fact_id))
    if isinstance(history, Miss) or not fact.subjects:
        return
    own = newest([acceptance.review.covers, fact.current.since]) or fact.current.version
    wanted = {version_key(version) for version in (own, *read) if not is_newer(own, version)}
    present = [version for version in history.through(None) if version_key(version) in wanted]
    acceptance.release_entries = {version: entry_digests(history, version) for version in present}
    if is_newer(own, history.latest or own):
        acceptance.release_entries[own] = frozenset()  # Its notes are yet to come, so all will be unread.


def read_through(sources: Sources, agent_id: str, through: str) -> Mark | Refusal:
    catalog = sources.catalog
    if agent_id not in catalog.agents:
        raise ForkpointError(unknown("agent", agent_id, catalog.agents))
    place = catalog.place("agents", agent_id, "changelog")
    if not catalog.agents[agent_id].changelog:
        raise ForkpointError(
            f"{place}: '{agent_id}' has no changelog to read. Add 'changelog' with its address."
        )
    history = sources.changelog(agent_id)
    if isinstance(history, Miss):
        reason = Finding("not-checked", "unknown", f"Could not read the changelog: {history.reason}.", place)
        return Refusal(f"{agent_id}@{through}", [reason])
    if is_newer(through, last := history.through(None)[-1]):
        raise ForkpointError(
            f"The changelog ends at {last}, so {through} cannot have been read. "
            f"Use --through {agent_id}@{last}."
        )
    start = oldest(watcher.after for watcher in sources.watchers(agent_id)) or through
    covered = [version for version in history.through(through) if not is_newer(start, version)]
    releases = [version for version in covered if is_newer(version, start)]
    release_entries = {version: entry_digests(history, version) for version in [*covered, UNPLACED]}
    reached = sources.checked(agent_id) or start
    numbered = [reached, *(each for each in releases if is_newer(each, reached) and not is_prerelease(each))]
    gaps = [pair for pair in pairwise(numbered) if _skipped(*pair) > _SKIPPED_BY_HABIT]
    if not history.reaches(reached):
        gaps = list(dict.fromkeys([(reached, history.earliest), *gaps]))
    return Mark(
        agent_id, through, releases, release_entries, *unread(sources, agent_id, history, through), gaps
    )


def _skipped(earlier: str, later: str) -> int:
    (stem, _, first), (other, _, last) = earlier.rpartition("."), later.rpartition(".")
    return int(last) - int(first) - 1 if stem == other and f"{first}{last}".isdecimal() else 0
