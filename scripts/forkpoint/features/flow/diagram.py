"""The whole flow at a glance: a ladder of rules, where "no" leads down and "yes" leads to an action."""

from forkpoint.features.flow.model import FLOW
from forkpoint.features.table.model import ACTIONS
from forkpoint.site.guide import Guide
from forkpoint.site.render.fragments import Fragment, bullets, inline, strong, tag


def diagram(guide: Guide) -> Fragment:
    flow = guide.catalog[FLOW]
    assert flow
    hues = {action: str(number) for number, action in enumerate(guide.catalog[ACTIONS])}
    rungs = (
        inline(
            tag("span", rule.situation, data_no=guide.say("flow.no")),
            tag("i", "→", data_yes=guide.say("flow.yes")),
            tag("span", strong(guide.catalog[ACTIONS][rule.action].name), style=f"--n:{hues[rule.action]}"),
        )
        for rule in flow.rules.values()
    )
    return bullets(rungs, ordered=True, class_="fp-ladder fp-bare")
