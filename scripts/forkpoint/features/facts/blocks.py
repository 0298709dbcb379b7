"""The index of facts, and each fact's own page."""

from collections.abc import Iterator
from itertools import pairwise

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.models.facts import (
    ChangelogEvidence,
    Evidence,
    ExperimentEvidence,
    RunEvidence,
    SourceEvidence,
    Statement,
    agent_of,
)
from forkpoint.features.facts.citations import KINDS, doubt, quotation, reference, source
from forkpoint.site.feature import GeneratedPage
from forkpoint.site.guide import Guide
from forkpoint.site.render.addresses import experiment_page, fact_page, to_page
from forkpoint.site.render.fragments import (
    Fragment,
    box,
    bullets,
    fields,
    heading,
    inline,
    labelled,
    link,
    paragraph,
    stack,
)

_LAST_CHECK = {
    "stale": "The latest check found that its evidence has changed. Do not rely on it.",
    "review": "The latest check found something that we have not read yet.",
    "unknown": "The latest check could not read its evidence.",
    "ok": "The latest check found its evidence unchanged.",
}


def facts(guide: Guide, agent: str | None = None) -> Fragment:
    """One agent's facts, or those of each under its name."""
    if agent is None:
        agents = guide.catalog.agents.items()
        return stack(*(stack(heading(2, about.name, id=name), facts(guide, name)) for name, about in agents))
    own = [reference(guide, fact_id) for fact_id in guide.catalog.facts if agent_of(fact_id) == agent]
    return bullets(own) if own else paragraph("No facts yet.")


def by_agent(guide: Guide, *fact_ids: str) -> Fragment:
    """Facts quoted in a list, an item for each agent."""
    quoted: dict[str, list[Fragment]] = {}
    for fact_id in fact_ids:
        quoted.setdefault(guide.owner(fact_id), []).append(quotation(guide, fact_id))
    return bullets(labelled(name, *quotes) for name, quotes in quoted.items())


def fact_body(guide: Guide, fact_id: str) -> Fragment:
    fact = guide.catalog.facts[fact_id]
    current = fact.current
    earlier = [
        box(
            "fp-superseded",
            heading(
                3,
                f"{_start(old)}, until {new.version}"
                if new.since
                else f"{_start(old)}; changed by {new.version}",
                id=old.version,
            ),
            paragraph(labelled("No longer true", old.claim)),
            fields({"Conditions": old.conditions}),
            bullets(_evidence(guide, fact_id, evidence) for evidence in old.evidence),
        )
        for old, new in pairwise(fact.statements)
    ]
    index = guide.home(f"facts {agent_of(fact_id)}") or guide.home("facts")
    agent = link(guide.owner(fact_id), to_page(index)) if index else guide.owner(fact_id)
    details = {
        "Agent": agent,
        "Releases": _start(current),
        "Conditions": current.conditions,
        "Our advice": current.advice,
        "Refutes": current.contradicts,
        "Last checked": inline(_last_checked(guide, fact_id), _LAST_CHECK.get(guide.status(fact_id) or "")),
        "Id": f"`{fact_id}`",
    }
    return stack(
        paragraph(doubt(guide, fact_id), current.claim, class_="fp-lead", id=current.version),
        fields({**details}),
        heading(2, "Evidence"),
        bullets(_evidence(guide, fact_id, evidence) for evidence in current.evidence),
        heading(2, "History") if earlier else None,
        *reversed(earlier),
    )


def _start(statement: Statement) -> str:
    if not statement.since:
        return f"Seen in {statement.seen}"
    return f"Since {statement.since}" + (f" ({statement.released.date()})" if statement.released else "")


def _last_checked(guide: Guide, fact_id: str) -> str:
    if not (review := guide.review(fact_id)):
        return "Not yet verified."
    copy = f"Evidence dated {review.date}" if review.date else "An undated copy"
    return f"{copy}, against release {review.version}." if review.version else f"{copy}; release unknown."


def _evidence(guide: Guide, fact_id: str, evidence: Evidence) -> Fragment:
    name = KINDS[evidence.kind][1]
    if isinstance(evidence, ChangelogEvidence | RunEvidence | SourceEvidence) and evidence.release:
        name += f", {evidence.release}"
    if isinstance(evidence, RunEvidence):
        name += f", on {evidence.date.date()}"
    if isinstance(evidence, ExperimentEvidence) and (about := guide.catalog.experiments.get(evidence.name)):
        question = link(about.question, to_page(experiment_page(evidence.name)))
        return inline(
            f"{name}:", question, evidence.outcome and about.answer(evidence.outcome), evidence.note
        )
    address = source(guide, fact_id, evidence)
    terms = ", ".join(f"“{term}”" for term in getattr(evidence, "terms", ()))
    shown = inline(link(name, address) if address else name, ".", between="")
    return inline(shown, terms and f"Key terms: {terms}.", evidence.note)


def value(guide: Guide, fact_id: str) -> Fragment:
    return inline(guide.catalog.facts[fact_id].current.figure, doubt(guide, fact_id))


def lacks_value(guide: Guide, fact_id: str) -> str | None:
    if guide.catalog.known.figures.get(fact_id, "") is None:
        return f"The fact '{fact_id}' has no value. Add 'value' to it, or use fact()."
    return None


def page_names(catalog: Catalog) -> Iterator[str]:
    return map(fact_page, catalog.known.ids["fact"])


def pages(guide: Guide) -> Iterator[GeneratedPage]:
    for fact_id, fact in guide.catalog.facts.items():
        title = f"{guide.owner(fact_id)}: {fact.title}"
        yield GeneratedPage(
            fact_page(fact_id), title, fact.current.claim, fact_body(guide, fact_id), fact.subjects
        )
