"""A fact's standing in words, for pages, the terminal, the skill and `catalog.json`."""

from collections.abc import Iterable
from functools import partial

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.standing import PARTIAL, Standings
from forkpoint.catalog.versions import is_newer
from forkpoint.site.wording import say_shared

DOUBTS = ("stale", "review", "unverified", "partial", "old")
"""What is spelled out beside a claim, gravest first."""
FAR_BEHIND = 50
"""Evidence is old when more releases than this have come out since."""


def in_brief(standings: Standings, fact_id: str) -> str:
    """Like `Tool 2.1.40 docs`."""
    standing, say = standings[fact_id], partial(say_shared, standings.catalog)
    agent, kind = standings.catalog.agents[standing.agent].name, say(f"kind_{standing.kind}")
    without = "standing_no_release" if standings.has_releases(standing.agent) else "standing_without_releases"
    release = _release(standings, fact_id)
    return say("standing_basis" if release else without, agent=agent, release=release, kind=kind)


def _release(standings: Standings, fact_id: str) -> str | None:
    standing = standings[fact_id]
    if standing.inferred:
        return say_shared(standings.catalog, "release_inferred", release=standing.release)
    return standing.release


def releases_behind(standings: Standings, agent: str, release: str) -> str:
    """The count is a floor, because a project may not know of every release."""
    count = len(standings.releases[agent].after(release))
    key = {0: "behind_none", 1: "behind_one"}.get(count, "behind_many")
    return say_shared(standings.catalog, key, count=count)


def confirmation(standings: Standings, fact_id: str) -> str:
    """How a fact was confirmed and on which release, and whether others have come out since."""
    sentences = [_evidence(standings, fact_id)]
    if standings[fact_id].behind:
        sentences.append(_age(standings, fact_id, standings[fact_id].newest))
    return " ".join(sentences)


def _evidence(standings: Standings, fact_id: str) -> str:
    standing, say = standings[fact_id], partial(say_shared, standings.catalog)
    agent = standings.catalog.agents[standing.agent].name
    if standing.release:
        subject = f"{agent} {_release(standings, fact_id)}"
    elif not standing.verified:
        return say("not_verified_no_release")
    else:
        subject = say("unknown_release", agent=agent) if standings.has_releases(standing.agent) else agent
    return say(f"confirmed_{standing.kind}" if standing.verified else "not_verified", release=subject)


def _age(standings: Standings, fact_id: str, newest: str | None) -> str:
    behind = standings[fact_id].behind
    key = {None: "age_unknown", 0: "age_none", 1: "age_one"}.get(behind, "age_many")
    return say_shared(standings.catalog, key, count=behind, newest=newest)


def in_full(standings: Standings, fact_id: str) -> str:
    """Whole sentences: how and when it was confirmed, what has come out since, and what a check found."""
    standing, say = standings[fact_id], partial(say_shared, standings.catalog)
    sentences = [_evidence(standings, fact_id)]
    if standing.inferred:
        sentences.append(say("why_inferred"))
    if standing.date:
        sentences.append(say("evidence_date", date=standing.date))
    if skipped := _notes_skipped(standings, fact_id):
        sentences.append(say("notes_skipped", count=skipped))
    if standing.newest:
        day = standings.releases[standing.agent].date(standing.newest)
        sentences.append(_age(standings, fact_id, f"{standing.newest} ({day})" if day else standing.newest))
    if standing.status:
        sentences.append(say(f"check_{standing.status}"))
    return " ".join(sentences)


def _notes_skipped(standings: Standings, fact_id: str) -> int:
    """A fact that rests on release notes is only as sure as the reading of the later ones."""
    standing, statement = standings[fact_id], standings.catalog.facts[fact_id].current
    if not (standing.verified and standing.kind == "changelog" and standing.release):
        return 0
    releases = standings.releases[standing.agent]
    between = (later for later in releases.after(statement.version) if is_newer(standing.release, later))
    return sum(not releases.was_read(release) for release in between)


def doubt_about(standings: Standings, fact_id: str) -> str | None:
    """The gravest of `DOUBTS` that applies."""
    standing = standings[fact_id]
    if standing.status in DOUBTS:
        return standing.status
    if not standing.verified:
        return "unverified"
    if standing.kind == PARTIAL:
        return "partial"
    return "old" if (standing.behind or 0) > FAR_BEHIND else None


def doubt_in_words(standings: Standings, fact_id: str) -> str | None:
    kind = doubt_about(standings, fact_id)
    return kind and doubt_word(standings.catalog, kind)


def doubt_word(catalog: Catalog, kind: str) -> str:
    return say_shared(catalog, kind if kind == "unverified" else f"mark_{kind}")


def of_several(standings: Standings, fact_ids: Iterable[str]) -> str:
    """For each agent, the oldest release that any of its facts here was confirmed for. Then the rest."""
    say = partial(say_shared, standings.catalog)
    found = {fact_id: standings[fact_id] for fact_id in fact_ids}
    verified = {fact_id: standing for fact_id, standing in found.items() if standing.verified}
    confirmed = {fact_id: standing for fact_id, standing in verified.items() if standing.kind != PARTIAL}
    no_release = [standing.agent for standing in confirmed.values() if not standing.release]
    sentences, current = [], []
    for agent, about in standings.catalog.agents.items():
        if own := [fact_id for fact_id, each in confirmed.items() if each.agent == agent and each.release]:
            oldest = max(own, key=lambda fact_id: found[fact_id].behind or 0)
            if found[oldest].behind == 0:
                current.append(f"{about.name} {_release(standings, oldest)}")
                continue
            key = (
                "several_same" if len({found[fact_id].release for fact_id in own}) == 1 else "several_oldest"
            )
            age = releases_behind(standings, agent, found[oldest].release or "")
            sentences.append(say(key, agent=about.name, release=_release(standings, oldest), age=age))
        elif agent in no_release and not standings.has_releases(agent):
            sentences.append(say("several_without_releases", agent=about.name))
    if current:
        sentences.append(say("several_current", releases=", ".join(current)))
    counts = {
        "several_no_release": sum(map(standings.has_releases, no_release)),
        "several_partial": len(verified) - len(confirmed),
        "several_unverified": len(found) - len(verified),
    }
    sentences += [say(key, count=count) for key, count in counts.items() if count]
    return " ".join(sentences)
