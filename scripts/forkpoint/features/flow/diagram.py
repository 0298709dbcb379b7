"""The whole flow at a glance: a ladder of rules, where "no" leads down and "yes" leads to an action."""

from forkpoint.features.flow.model import FLOW
from forkpoint.features.table.model import ACTIONS
from forkpoint.site.guide import Guide
from forkpoint.site.render.fragments import NOTHING, Fragment, bullets, inline, strong, tag


def diagram(guide: Guide) -> Fragment:
    if not (flow := guide.catalog[FLOW]):
        return NOTHING
    hues = {action: str(number) for number, action in enumerate(guide.catalog[ACTIONS])}
    rungs = (
        inline(
            tag("span", rule.situation),
            tag("i", "→"),
            tag("span", strong(guide.catalog[ACTIONS][rule.action].name), style=f"--n:{hues[rule.action]}"),
        )
        for rule in flow.rules.values()
    )
    return bullets(rungs, ordered=True, class_="fp-ladder fp-bare")
