"""The releases that some facts were checked against, and what held before them."""

from collections import defaultdict

from forkpoint.catalog.versions import version_key
from forkpoint.features.facts.citations import checked_at, titled
from forkpoint.site.guide import Guide
from forkpoint.site.render.fragments import Fragment, box, bullets, inline, labelled, paragraph


def versions(guide: Guide, *fact_ids: str) -> Fragment:
    """A line for all the facts, then one for each that began in a known release or has a history."""
    facts = list(dict.fromkeys(fact_ids))
    dated = [fact_id for fact_id in facts if (review := guide.review(fact_id)) and review.version]
    checked = _releases(guide, dated)
    unverified = _releases(guide, [fact_id for fact_id in facts if fact_id not in dated])
    changed = (
        fact_id
        for fact_id in facts
        if (fact := guide.catalog.facts[fact_id]).current.since or len(fact.statements) > 1
    )
    return box(
        "fp-versions",
        paragraph(
            checked and f"Checked against {checked}.",
            unverified and f"Claims recorded for {unverified} are not yet verified.",
        ),
        bullets(_change(guide, fact_id) for fact_id in changed),
    )


def _releases(guide: Guide, facts: list[str]) -> str:
    by_agent = defaultdict(list)
    for fact_id in sorted(facts, key=lambda fact_id: version_key(checked_at(guide, fact_id))):
        by_agent[guide.owner(fact_id)].append(checked_at(guide, fact_id))
    return ", ".join(
        f"{name} {' to '.join(dict.fromkeys([found[0], found[-1]]))}"
        for name, found in sorted(by_agent.items())
    )


def _change(guide: Guide, fact_id: str) -> Fragment:
    *earlier, current = guide.catalog.facts[fact_id].statements
    start = f"{'since' if current.since else 'changed by'} {guide.owner(fact_id)} {current.version}."
    return inline(
        inline(titled(guide, fact_id), start, between=": "),
        labelled("Before that", earlier[-1].claim) if earlier else None,
    )
