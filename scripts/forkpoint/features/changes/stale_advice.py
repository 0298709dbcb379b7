"""Each widely repeated claim, what holds now, and the release that ended it."""

from collections.abc import Iterator
from typing import NamedTuple

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.models.facts import Statement, agent_of
from forkpoint.site.citations import quotation
from forkpoint.site.feature import GeneratedPage
from forkpoint.site.guide import Guide
from forkpoint.site.overflow import LINK, LongList, Overflow, fit, overflow_link, overflow_page, overflows_of
from forkpoint.site.render.filters import agent_filter, nothing_for_others
from forkpoint.site.render.fragments import Fragment, box, fields, heading, stack

_LABELS = 120
"""The characters of an entry's labels, release and citation."""


class Refutation(NamedTuple):
    fact_id: str
    statement: Statement
    """The one with `contradicts`."""

    @property
    def anchor(self) -> str:
        return f"{self.fact_id}/{self.statement.version}".replace("/", ".")


def stale_advice(guide: Guide) -> Fragment:
    lists, parts = _lists(guide.catalog), []
    for agent, each in lists.items():
        parts += [_entry(guide, refutation, only=agent) for refutation in each.start]
        for overflow in each.overflows:
            anchors = (refutation.anchor for refutation in overflow.items)
            parts.append(overflow_link(overflow.page, _title(guide, overflow), anchors, data_only=agent))
    covered = [agent for agent, each in lists.items() if each.start or each.overflows]
    return stack(agent_filter(guide), *parts, nothing_for_others(guide, covered))


def _lists(catalog: Catalog) -> dict[str, LongList[Refutation]]:
    """By agent."""

    def size(refutation: Refutation) -> int:
        now = catalog.facts[refutation.fact_id].current
        words = [refutation.statement.contradicts, now.claim, now.conditions, now.advice]
        return sum(map(len, filter(None, words))) + 2 * len(refutation.anchor) + LINK + _LABELS

    found: dict[str, list[Refutation]] = {agent: [] for agent in catalog.agents}
    for fact_id, fact in catalog.facts.items():
        refuting = (Refutation(fact_id, each) for each in fact.statements if each.contradicts)
        found.setdefault(agent_of(fact_id), []).extend(refuting)
    lists = fit({f"changes/{agent}-stale": refutations for agent, refutations in found.items()}, size)
    return dict(zip(found, lists, strict=True))


def _entry(guide: Guide, refutation: Refutation, only: str | None = None) -> Fragment:
    say, (fact_id, statement) = guide.say, refutation
    when = "changes.stale_since" if statement.since else "changes.not_true_in"
    details = {
        say(when): f"{guide.owner(fact_id)} {statement.version}",
        say("changes.holds_now"): quotation(guide, fact_id),
        say("changes.advice"): guide.catalog.facts[fact_id].current.advice,
    }
    title = heading(2, say("changes.wrong", claim=statement.contradicts), id=refutation.anchor)
    return box("fp-stale-advice", title, fields(details), data_only=only)


def _title(guide: Guide, overflow: Overflow[Refutation]) -> str:
    agent = guide.owner(overflow.items[0].fact_id)
    return guide.say("changes.more_stale", agent=agent, number=overflow.number)


def page_names(catalog: Catalog) -> list[str]:
    return [overflow.page for overflow in overflows_of(_lists(catalog).values())]


def pages(guide: Guide) -> Iterator[GeneratedPage]:
    for overflow in overflows_of(_lists(guide.catalog).values()):
        if home := guide.home("stale_advice"):
            body = stack(*(_entry(guide, refutation) for refutation in overflow.items))
            yield overflow_page(guide, overflow.page, _title(guide, overflow), body, home, ("changes.css",))
