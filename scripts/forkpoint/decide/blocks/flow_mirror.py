"""The decision flow for the mirror: questions, rules in order, and each action's default card."""

from forkpoint.decide.blocks.card import card_text, effects_by_agent
from forkpoint.decide.cards import Card, card
from forkpoint.decide.models.flow import Flow, Rule
from forkpoint.decide.models.table import ACTIONS
from forkpoint.decide.sheets import sheet_paths
from forkpoint.site.citations import citations, quotation
from forkpoint.site.guide import Guide
from forkpoint.site.render.addresses import to_file
from forkpoint.site.render.fragments import (
    Fragment,
    bullets,
    heading,
    inline,
    labelled,
    link,
    paragraph,
    stack,
    strong,
)


def flow_text(guide: Guide, data: Flow) -> Fragment:
    notices = (agent.notice for agent in guide.catalog.agents.values() if agent.notice)
    actions = (name for name in guide.catalog[ACTIONS] if name in data.actions)
    sheets = [link(guide.agent_name(agent), to_file(path)) for path, agent in sheet_paths(guide).items()]
    return stack(
        paragraph(guide.phrase("flow.sheets", sheets=inline(*sheets, between=", "))) if sheets else None,
        *(paragraph(quotation(guide, fact_id)) for fact_id in notices),
        heading(2, guide.say("flow.questions")),
        *(_question(guide, data, name) for name in data.questions),
        heading(2, guide.say("flow.rules")),
        paragraph(guide.say("flow.first_match")),
        bullets((_rule(guide, rule) for rule in data.rules.values()), ordered=True),
        *(card_text(guide, name, _default_cards(guide, data, name)) for name in actions),
    )


def _default_cards(guide: Guide, data: Flow, action_id: str) -> list[Card]:
    """Each agent's card for a reader who has answered nothing, with what each tick would change."""
    return [card(guide.catalog, action_id, agent, undecided=data.ticks) for agent in guide.catalog.agents]


def _question(guide: Guide, data: Flow, name: str) -> Fragment:
    question = data.questions[name]
    return stack(
        heading(3, inline(question.ask, f"(`{name}`)")),
        paragraph(question.help),
        bullets(inline(f"`{answer}`:", label) for answer, label in question.answers.items()),
        *(paragraph(labelled(guide.owner(fact_id), quotation(guide, fact_id))) for fact_id in question.facts),
    )


def _rule(guide: Guide, rule: Rule) -> Fragment:
    conditions = {"agent": rule.agents, **rule.when}
    tests = (
        guide.say(
            "table.is", question=f"`{name}`", answer=f" {guide.say('table.or')} ".join(map(_code, answers))
        )
        for name, answers in conditions.items()
        if answers
    )
    test = f" {guide.say('table.and')} ".join(tests)
    return inline(
        rule.situation,
        test and f"({test})",
        "→",
        strong(f"{guide.catalog[ACTIONS][rule.action].name}."),
        rule.why,
        citations(guide, *rule.facts),
        *_own_effects(guide, rule),
    )


def _own_effects(guide: Guide, rule: Rule) -> list[Fragment]:
    """Where the rule's card keeps or loses other things than the action's default card."""
    agents = rule.agents or guide.catalog.agents
    usual, own = (
        effects_by_agent(guide, [card(guide.catalog, rule.action, agent, answers) for agent in agents])
        for answers in ([], rule.carried)
    )
    return [line for name, line in own.items() if line != usual.get(name)]


def _code(name: str) -> str:
    return f"`{name}`"
