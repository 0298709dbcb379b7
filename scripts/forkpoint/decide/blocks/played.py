"""What a card says of its last run in the real program."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, partial

from forkpoint.decide.models.table import ACTIONS
from forkpoint.site.feature import CardRun, card_runs
from forkpoint.site.guide import Guide
from forkpoint.site.render.addresses import to_page
from forkpoint.site.render.fragments import (
    NOTHING,
    Fragment,
    inline,
    link,
    paragraph,
    stack,
    strong,
)
from forkpoint.site.standing_words import releases_behind


def last_played(guide: Guide, action_id: str, agents: Iterable[str]) -> Fragment:
    """A sentence for each state that the agents' cards are in. Nothing if the action is not played."""
    by_state = defaultdict(list)
    for own in runs_of(guide, action_id, agents):
        by_state[own.state].append(_where(guide, own))
    sentences = [guide.say(f"plays.{state}", where=", ".join(where)) for state, where in by_state.items()]
    if "worked" in by_state and not guide.catalog[ACTIONS][action_id].promises:
        sentences.append(guide.say("plays.words_unchecked"))
    page = guide.home("played") if sentences else None
    return inline(*sentences, link(guide.say("plays.see_runs"), to_page(page)) if page else NOTHING)


def failure(guide: Guide, action_id: str, agents: Iterable[str]) -> Fragment:
    """The warning that goes above the steps of a broken card."""
    alerts = (
        paragraph(
            strong(guide.say("plays.warning", agent=guide.agent_name(own.agent), release=own.release)),
            *own.faults,
            class_="fp-alert",
        )
        for own in runs_of(guide, action_id, agents)
        if own.state == "broken"
    )
    return stack(*alerts)


def runs_of(guide: Guide, action_id: str, agents: Iterable[str]) -> list[CardRun]:
    return [run for agent in agents for run in guide.once(_runs)(action_id, agent)]


def _runs(guide: Guide) -> Callable[[str, str], list[CardRun]]:
    return cache(partial(card_runs, guide.features, guide.catalog))


def _where(guide: Guide, own: CardRun) -> str:
    name = guide.agent_name(own.agent)
    if not own.release:
        return name
    if not guide.standings.releases[own.agent].after(own.release):
        return f"{name} {own.release}"
    age = releases_behind(guide.standings, own.agent, own.release)
    return guide.say("plays.where", agent=name, release=own.release, age=age)
