"""Work out which changelog entries a review, or a mark, takes as read."""

from dataclasses import replace
from itertools import pairwise

from forkpoint.catalog.models.facts import ChangelogEvidence, agent_of
from forkpoint.catalog.problems import ForkpointError, unknown
from forkpoint.catalog.versions import is_newer, is_prerelease, newest, oldest
from forkpoint.check.accepting.dating import VendorPage
from forkpoint.check.accepting.records import Acceptance, Digests, Mark, Refusal
from forkpoint.check.fetch.fetcher import Miss, or_miss
from forkpoint.check.findings import Finding
from forkpoint.check.passages.view import text_digest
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
    history = _whole_changelog(sources, agent_id)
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
    if isinstance(history, History):
        acceptance.release_entries = _entries_to_lock(sources, agent_id, history)


def _whole_changelog(sources: Sources, agent_id: str) -> History | Miss:
    """With all its notes parsed, since all go into the lock."""
    history = sources.changelog(agent_id)
    if isinstance(history, Miss):
        return history
    notes = or_miss(lambda: [release.notes for release in history.releases])
    return notes if isinstance(notes, Miss) else history


def _extend_over_later_releases(
    sources: Sources, acceptance: Acceptance, history: History, reads_on: bool
) -> None:
    """An entry speaks for its own release, and for later ones only once their entries have been seen."""
    cited = acceptance.review.version
    if not (cited and (last := oldest([history.version, history.latest]))):
        return
    later = [version for version in history.through(last) if history.follows(version, cited)]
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


def _entries_to_lock(sources: Sources, agent_id: str, history: History) -> Digests:
    """What the releases hold now, so that whatever is added later shows, under any heading.

    An entry that a reviewed fact or the news has yet to see stays out, unless its number keeps it unread.
    """
    held, last = (
        sources.lock.notes_read(agent_id).releases,
        history.latest_out(None, sources.checked(agent_id)),
    )
    new = {
        version: entry_digests(history, version) for version in history.through(last) if version not in held
    }
    if not new:
        return new
    waiting = [
        each for each in sources.watchers(agent_id) if each.id in sources.lock.reviews or each.id == agent_id
    ]
    by_id = {watcher.id: watcher for watcher in waiting}

    def number_keeps_it(release: str, reader: str, word: str) -> bool:
        is_marked = release in sources.lock.releases_read(reader, word)
        return history.follows(release, by_id[reader].after) and not is_marked

    for entry in unread_entries(history, last, waiting, sources.lock):
        readers = ((reader, word) for reader, words in entry.facts.items() for word in words)
        if entry.release in new and not all(number_keeps_it(entry.release, *each) for each in readers):
            new[entry.release] -= {text_digest(entry.text)}
    return new


def read_through(sources: Sources, agent_id: str, through: str) -> Mark | Refusal:
    catalog = sources.catalog
    if agent_id not in catalog.agents:
        raise ForkpointError(unknown("agent", agent_id, catalog.agents))
    place = catalog.place("agents", agent_id, "changelog")
    if not catalog.agents[agent_id].changelog:
        raise ForkpointError(
            f"{place}: '{agent_id}' has no changelog to read. Add 'changelog' with its address."
        )
    history = _whole_changelog(sources, agent_id)
    if isinstance(history, Miss):
        reason = Finding(
            "not-checked",
            "unknown",
            f"Could not read the changelog: {history.reason}.",
            place,
            catalog.agents[agent_id].changelog,
        )
        return Refusal(f"{agent_id}@{through}", [reason])
    if through not in history.versions and is_newer(through, last := history.through(None)[-1]):
        raise ForkpointError(
            f"The changelog ends at {last}, so {through} cannot have been read. "
            f"Use --through {agent_id}@{last}."
        )
    start = oldest(watcher.after for watcher in sources.watchers(agent_id)) or through
    covered = history.through(through)
    releases = [version for version in covered if history.follows(version, start)]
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
