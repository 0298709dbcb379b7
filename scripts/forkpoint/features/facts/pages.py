"""Each fact's own page: the claim, its standing, its evidence and its history."""

from collections.abc import Iterator
from itertools import pairwise

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.models.facts import MinorChange, Statement, agent_of
from forkpoint.catalog.versions import version_key
from forkpoint.features.facts import evidence
from forkpoint.site.citations import doubt
from forkpoint.site.feature import GeneratedPage
from forkpoint.site.guide import Guide
from forkpoint.site.render.addresses import fact_page, minor_change_anchor, to_page
from forkpoint.site.render.fragments import (
    Content,
    Fragment,
    box,
    bullets,
    fields,
    heading,
    labelled,
    link,
    paragraph,
    stack,
)
from forkpoint.site.standing_words import in_full


def page_names(catalog: Catalog) -> Iterator[str]:
    return map(fact_page, catalog.known.ids["fact"])


def pages(guide: Guide) -> Iterator[GeneratedPage]:
    for fact_id, fact in guide.catalog.facts.items():
        title = f"{guide.owner(fact_id)}: {fact.title}"
        body = _body(guide, fact_id)
        yield GeneratedPage(
            fact_page(fact_id), title, fact.current.claim, body, fact.subjects, ("facts.css",)
        )


def _body(guide: Guide, fact_id: str) -> Fragment:
    fact, say = guide.catalog.facts[fact_id], guide.say
    current = fact.current
    index = guide.home(f"facts {agent_of(fact_id)}") or guide.home("facts")
    agent = link(guide.owner(fact_id), to_page(index)) if index else guide.owner(fact_id)
    history = _minor_changes(guide, fact_id, current)
    for old, new in reversed(list(pairwise(fact.statements))):
        history += [_earlier(guide, fact_id, old, new), *_minor_changes(guide, fact_id, old)]
    now: dict[str, Content] = {
        say("facts.releases"): _start(guide, fact_id, current),
        say("facts.conditions"): current.conditions,
        say("facts.advice"): current.advice,
        say("facts.standing"): in_full(guide.standings, fact_id),
    }
    claim = paragraph(doubt(guide, fact_id), current.claim, class_="fp-lead")
    return stack(
        box("fp-current", claim, fields(now), id=current.release),
        heading(2, say("facts.evidence"), id="evidence"),
        _evidence(guide, fact_id, current),
        heading(2, say("facts.details"), id="details"),
        fields(
            {
                say("facts.agent"): agent,
                say("facts.refutes"): current.contradicts,
                say("facts.id"): f"`{fact_id}`",
            }
        ),
        heading(2, say("facts.history"), id="history") if history else None,
        *history,
    )


def _earlier(guide: Guide, fact_id: str, old: Statement, new: Statement) -> Fragment:
    start = _start(guide, fact_id, old) or guide.say("facts.at_first")
    end = "facts.refined" if new.refines else "facts.until" if new.since else "facts.changed_by"
    label = "facts.said_then" if new.refines else "facts.no_longer_true"
    return box(
        "fp-superseded",
        heading(3, guide.say(end, start=start, release=new.version), id=old.release),
        paragraph(labelled(guide.say(label), old.claim)),
        fields({guide.say("facts.conditions"): old.conditions, guide.say("facts.advice_then"): old.advice}),
        _evidence(guide, fact_id, old),
    )


def _minor_changes(guide: Guide, fact_id: str, statement: Statement) -> list[Fragment]:
    """Newest first."""
    fact, releases = guide.catalog.facts[fact_id], guide.standings.releases[agent_of(fact_id)]
    advice = guide.say("facts.advice" if statement is fact.current else "facts.advice_then")

    def entry(change: MinorChange) -> Fragment:
        title = f"{guide.owner(fact_id)} {change.release}: {fact.title}"
        return box(
            "fp-minor-change",
            heading(3, title, id=minor_change_anchor(change.release)),
            paragraph(change.text),
            fields(
                {advice: change.advice, guide.say("facts.released"): str(releases.date(change.release) or "")}
            ),
        )

    return list(map(entry, sorted(statement.changes, key=lambda c: version_key(c.release), reverse=True)))


def _start(guide: Guide, fact_id: str, statement: Statement) -> str | None:
    """A date beside a release in which it was only seen would pass for the date of a change."""
    if not statement.release:
        return None
    day = statement.since and guide.standings.releases[agent_of(fact_id)].date(statement.since)
    release = f"{statement.version} ({day})" if day else statement.version
    return guide.say("facts.since" if statement.since else "facts.seen_in", release=release)


def _evidence(guide: Guide, fact_id: str, statement: Statement) -> Fragment:
    return bullets(evidence.listed(guide, fact_id, cited) for cited in statement.evidence)
