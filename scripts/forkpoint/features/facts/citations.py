"""Quote and cite a fact, with its kind of evidence, the release it was checked at, and any doubt about it."""

import re
from collections.abc import Iterable

from forkpoint.catalog.models.agents import Agent
from forkpoint.catalog.models.facts import (
    ChangelogEvidence,
    Evidence,
    ExperimentEvidence,
    RunEvidence,
    agent_of,
)
from forkpoint.catalog.outcomes import compare
from forkpoint.site.guide import Guide
from forkpoint.site.render.addresses import experiment_page, fact_page, to_page, to_web
from forkpoint.site.render.fragments import NOTHING, Fragment, inline, labelled, link, paragraph, strong, tag

KINDS = {
    "docs": ("docs", "The vendor's docs"),
    "changelog": ("changelog", "The vendor's changelog"),
    "experiment": ("experiment", "A repeatable experiment"),
    "run": ("run", "One run of the program"),
    "source": ("code", "The vendor's code"),
    "report": ("report", "A third party's report"),
    "silent": ("not in docs", "Absent from the vendor's docs"),
}
"""Each kind of evidence as a citation names it, and in full."""

_DOUBTS = {"stale": "stale", "review": "under review"}
_RAW_FILE = re.compile(r"https://raw\.githubusercontent\.com/([^/]+/[^/]+)/(?:refs/heads/)?(.+)")
_RELEASES = re.compile(r"https://github\.com/[^/]+/[^/]+/releases")


def source(guide: Guide, fact_id: str, evidence: Evidence) -> Fragment | None:
    """The address that shows this evidence, if it has one."""
    if isinstance(evidence, ChangelogEvidence):
        url = _release_notes(guide.catalog.agents[agent_of(fact_id)], evidence.release)
    elif isinstance(evidence, ExperimentEvidence):
        return to_page(experiment_page(evidence.name)) if evidence.name in guide.catalog.experiments else None
    else:
        url = None if isinstance(evidence, RunEvidence) else evidence.url
    return to_web(url) if url else None


def _release_notes(agent: Agent, release: str) -> str | None:
    if raw := _RAW_FILE.fullmatch(agent.changelog or ""):
        return f"https://github.com/{raw[1]}/blob/{raw[2]}#{release.replace('.', '')}"
    if releases := _RELEASES.match(agent.changelog or ""):
        return f"{releases[0]}/tag/{agent.tag_prefix or 'v'}{release}"
    return agent.changelog


def doubt(guide: Guide, fact_id: str) -> Fragment:
    """A mark on a claim that is stale or under review."""
    status = guide.status(fact_id)
    return tag("span", strong(_DOUBTS[status]), class_=f"fp-mark {status}") if status in _DOUBTS else NOTHING


def doubts(guide: Guide, facts: Iterable[str]) -> Fragment:
    """Those of the facts that are in doubt, each named and marked."""
    marks = ((fact_id, doubt(guide, fact_id)) for fact_id in dict.fromkeys(facts))
    return inline(
        *(inline(titled(guide, fact_id), mark) for fact_id, mark in marks if mark.html), between="; "
    )


def checked_at(guide: Guide, fact_id: str) -> str:
    """The release of the review or, failing that, of the statement."""
    review = guide.review(fact_id)
    return (review and review.version) or guide.catalog.facts[fact_id].current.version


def checked(guide: Guide, fact_id: str) -> str:
    if not (review := guide.review(fact_id)):
        return f"{checked_at(guide, fact_id)}, not yet verified"
    return f"checked {review.version}" if review.version else "checked, release unknown"


def citation(guide: Guide, fact_id: str) -> Fragment:
    """Two small links: the kind of evidence opens the source, and the release opens the fact."""
    fact, page = guide.catalog.facts[fact_id], to_page(fact_page(fact_id))
    evidence = fact.current.evidence[0]
    kind, address = KINDS[evidence.kind][0], source(guide, fact_id, evidence)
    release = _release_of(guide, fact_id, evidence) + ("" if guide.review(fact_id) else " unverified")
    links = [link(kind, address), link(release, page)] if address else [link(f"{kind} {release}", page)]
    return inline(chip(*links), doubt(guide, fact_id))


def _release_of(guide: Guide, fact_id: str, evidence: Evidence) -> str:
    """The release that ran, or whose notes, code or docs were read."""
    statement = guide.catalog.facts[fact_id].current
    if isinstance(evidence, ExperimentEvidence):
        run = compare(guide.catalog.results, agent_of(fact_id), statement, evidence)
        return run.release if run and run.agrees else statement.version
    return getattr(evidence, "release", None) or checked_at(guide, fact_id)


def chip(*links: Fragment) -> Fragment:
    """The punctuation is for the mirror and for readers of the bare HTML. The theme hides it."""
    marked = [part for each in links for part in (tag("i", ","), " ", each)][2:]
    return tag("small", inline(tag("i", "("), *marked, tag("i", ")"), between=""), class_="fp-cite")


def citations(guide: Guide, *facts: str) -> Fragment:
    return inline(*(citation(guide, fact_id) for fact_id in facts))


def quotation(guide: Guide, fact_id: str) -> Fragment:
    """The current claim with its conditions and its citation."""
    statement = guide.catalog.facts[fact_id].current
    conditions = statement.conditions and tag("span", statement.conditions, class_="fp-conditions")
    return inline(statement.claim, conditions, citation(guide, fact_id))


def titled(guide: Guide, fact_id: str) -> Fragment:
    return link(guide.catalog.facts[fact_id].title, to_page(fact_page(fact_id)))


def reference(guide: Guide, fact_id: str) -> Fragment:
    """A fact as a line in a list of sources."""
    kinds = dict.fromkeys(KINDS[e.kind][0] for e in guide.catalog.facts[fact_id].current.evidence)
    detail = tag("small", f"({', '.join(kinds)}; {checked(guide, fact_id)})")
    return inline(titled(guide, fact_id), detail, doubt(guide, fact_id))


def warning(guide: Guide, facts: list[str]) -> Fragment:
    marked = doubts(guide, facts)
    return paragraph(labelled("This may be out of date", marked), class_="fp-alert")
