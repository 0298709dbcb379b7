"""The card that ends the flow. One serves every agent, and every rule with its action."""

from collections.abc import Callable

from forkpoint.decide.blocks.card import effects, evidence, guide_link
from forkpoint.decide.blocks.played import failure
from forkpoint.decide.blocks.step_list import agents_alike, fold, steps_of, tick_box, tick_list, way_back_of
from forkpoint.decide.cards import Card, Condition, card, facts_for, tick_boxes
from forkpoint.decide.models.flow import Flow, Rule
from forkpoint.decide.models.table import ACTIONS
from forkpoint.site.citations import citations, warning
from forkpoint.site.guide import Guide
from forkpoint.site.render.fragments import Fragment, heading, labelled, paragraph, stack, tag


def matched(rule_id: str) -> str:
    """The circumstance that this rule gave the verdict."""
    return f"rule:{rule_id}"


def _open_cards(guide: Guide, data: Flow, action_id: str) -> list[Card]:
    """Each agent's card before the rule and the ticks are known, so its parts carry their conditions."""
    carried = [rule.carried for rule in _rules_for(data, action_id).values()]
    certain = set(carried[0]).intersection(*carried)
    undecided = {*data.ticks, *(answer for answers in carried for answer in answers)} - certain
    return [card(guide.catalog, action_id, agent, certain, undecided) for agent in guide.catalog.agents]


def verdict(guide: Guide, data: Flow, action_id: str, targets: dict[str, Fragment]) -> Fragment:
    """`targets` has each rule's nodes. The reason that holds the current one is shown."""
    action, rules = guide.catalog[ACTIONS][action_id], _rules_for(data, action_id)
    cards = _open_cards(guide, data, action_id)
    reasons = (_reason(guide, rule, targets[name]) for name, rule in rules.items())
    names = (
        tag("span", guide.say("table.for_agent", agent=about.name), data_only=agent)
        for agent, about in guide.catalog.agents.items()
    )
    title = stack(heading(2, action.name, tabindex="-1"), paragraph(*names, class_="agent"))
    more = fold(
        guide.say("table.more"),
        paragraph(action.summary),
        _effects(guide, action_id, rules),
        guide_link(guide, action_id),
        _for_each(cards, lambda own: evidence(guide, action_id, [own])),
        class_="more",
    )
    content = stack(
        tag("header", stack(title, *reasons)),
        _for_each(cards, lambda own: failure(guide, action_id, [own.agent])),
        _for_each(cards, lambda own: warning(guide, own.facts)),
        tick_list(guide, _boxes(guide, data, action_id)),
        steps_of(guide, action_id, cards),
        more,
        way_back_of(
            guide, action_id, cards, _for_each(cards, lambda own: paragraph(own.effects.get("undo")))
        ),
    )
    return tag("section", content, class_="node fp-card verdict", data_action=action_id)


def _effects(guide: Guide, action_id: str, rules: dict[str, Rule]) -> Fragment:
    """What is kept and lost depends on the rule. Rules that agree share their words."""

    def listed(rule: Rule, *names: str) -> Fragment:
        cards = [card(guide.catalog, action_id, agent, rule.carried) for agent in guide.catalog.agents]
        return _for_each(
            cards, lambda own: effects(guide, {name: own.effects.get(name, "") for name in names})
        )

    promised = {matched(name): listed(rule, "lost", "kept") for name, rule in rules.items()}
    shown = []
    for words in dict.fromkeys(promised.values()):
        others = " ".join(name for name in promised if promised[name] != words)
        shown.append(tag("div", words, data_unless=others) if others else words)
    return stack(*shown, listed(next(iter(rules.values())), "cost", "trap"))


def _reason(guide: Guide, rule: Rule, targets: Fragment) -> Fragment:
    cited = (
        tag("span", citations(guide, *own), data_only=agent)
        for agent in guide.catalog.agents
        if (own := facts_for(agent, rule.facts))
    )
    return paragraph(targets, labelled(guide.say("flow.advice"), rule.why), *cited, class_="why")


def _rules_for(data: Flow, action_id: str) -> dict[str, Rule]:
    return {name: rule for name, rule in data.rules.items() if rule.action == action_id}


def _for_each(cards: list[Card], part: Callable[[Card], Fragment]) -> Fragment:
    alike = agents_alike({own.agent: part(own) for own in cards})
    return stack(*(tag("div", own, data_only=" ".join(agents)) for own, agents in alike.items() if own.html))


def _boxes(guide: Guide, data: Flow, action_id: str) -> list[Fragment]:
    """A box is hidden under the rules whose card it would not change."""
    catalog = guide.catalog
    offered = {
        name: {
            tick for agent in catalog.agents for tick in tick_boxes(catalog, action_id, agent, rule.carried)
        }
        for name, rule in _rules_for(data, action_id).items()
    }
    boxes = []
    for tick in data.ticks:
        idle = tuple(matched(name) for name in offered if tick not in offered[name])
        if len(idle) < len(offered):
            boxes.append(tick_box(tick, data.sentences[tick].label, Condition(unless=idle)))
    return boxes
