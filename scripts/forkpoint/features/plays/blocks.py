"""What pages say of a card's last run."""

from collections import defaultdict
from collections.abc import Iterable

from forkpoint.features.plays.standing import CardStanding, card_standings
from forkpoint.features.table.model import ACTIONS
from forkpoint.site.guide import Guide
from forkpoint.site.render.addresses import to_page
from forkpoint.site.render.filters import comparison_filter
from forkpoint.site.render.fragments import (
    NOTHING,
    Content,
    Fragment,
    inline,
    link,
    paragraph,
    stack,
    strong,
    table,
    tag,
)
from forkpoint.site.standing_words import releases_behind

_MARKS = {"worked": "kept", "edited": "review", "unplayed": "", "broken": "stale"}
"""The style of each state."""


def played(guide: Guide) -> Fragment:
    """Every card's last run, as a table of actions by agents."""
    agents = list(guide.catalog.agents)
    rows: Iterable[list[Content]] = (
        [
            guide.catalog[ACTIONS][action_id].name,
            *(_cell(guide, own) for own in _of(guide, action_id, agents)),
        ]
        for action_id in dict.fromkeys(action_id for action_id, _ in guide.once(_standings))
    )
    head = [guide.say("plays.action"), *map(guide.agent_name, agents)]
    return stack(comparison_filter(guide), table(head, rows, agents))


def last_played(guide: Guide, action_id: str, agents: Iterable[str]) -> Fragment:
    """A sentence for each state that the agents' cards are in. Nothing if the action is not played."""
    by_state = defaultdict(list)
    for own in _of(guide, action_id, agents):
        by_state[own.state].append(_where(guide, own))
    sentences = [guide.say(f"plays.{state}", where=", ".join(where)) for state, where in by_state.items()]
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
        for own in _of(guide, action_id, agents)
        if own.state == "broken"
    )
    return stack(*alerts)


def _standings(guide: Guide) -> dict[tuple[str, str], CardStanding]:
    return {(own.action, own.agent): own for own in card_standings(guide.catalog)}


def _of(guide: Guide, action_id: str, agents: Iterable[str]) -> list[CardStanding]:
    standings = guide.once(_standings)
    return [standings[action_id, agent] for agent in agents if (action_id, agent) in standings]


def _age(guide: Guide, own: CardStanding) -> str | None:
    return own.release and releases_behind(guide.standings, own.agent, own.release)


def _where(guide: Guide, own: CardStanding) -> str:
    name = guide.agent_name(own.agent)
    return (
        guide.say("plays.where", agent=name, release=own.release, age=_age(guide, own))
        if own.release
        else name
    )


def _cell(guide: Guide, own: CardStanding) -> Fragment:
    mark = tag(
        "span", strong(guide.say(f"plays.mark_{own.state}")), class_=f"fp-mark {_MARKS[own.state]}".strip()
    )
    when = guide.say("plays.when", release=own.release, date=own.date, age=_age(guide, own))
    return inline(mark, tag("small", when) if own.release else None, *own.faults)
