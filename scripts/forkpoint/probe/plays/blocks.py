"""The table of every card's last run."""

from collections.abc import Iterable

from forkpoint.decide.blocks.played import runs_of
from forkpoint.decide.models.table import ACTIONS
from forkpoint.probe.plays.scenarios import played_actions
from forkpoint.site.feature import CardRun
from forkpoint.site.guide import Guide
from forkpoint.site.render.filters import agent_filter
from forkpoint.site.render.fragments import (
    Content,
    Fragment,
    inline,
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
            *(_cell(guide, own) for own in runs_of(guide, action_id, agents)),
        ]
        for action_id in played_actions(guide.catalog)
    )
    head = [guide.say("plays.action"), *map(guide.agent_name, agents)]
    return stack(agent_filter(guide), table(head, rows, agents))


def _cell(guide: Guide, own: CardRun) -> Fragment:
    mark = tag(
        "span", strong(guide.say(f"plays.mark_{own.state}")), class_=f"fp-mark {_MARKS[own.state]}".strip()
    )
    age = own.release and releases_behind(guide.standings, own.agent, own.release)
    when = guide.say("plays.when", release=own.release, date=own.date, age=age)
    return inline(mark, tag("small", when) if own.release else None, *own.faults)
