"""The decision flow for the mirror: questions, rules in order, and each action's card."""

from forkpoint.decide.blocks.card import card_text
from forkpoint.decide.blocks.verdict import open_cards
from forkpoint.decide.models.flow import Flow, Rule
from forkpoint.decide.models.table import ACTIONS
from forkpoint.site.citations import quotation, reference
from forkpoint.site.guide import Guide
from forkpoint.site.render.fragments import (
    Fragment,
    bullets,
    heading,
    inline,
    labelled,
    paragraph,
    stack,
    strong,
)


def flow_text(guide: Guide, data: Flow) -> Fragment:
    notices = (agent.notice for agent in guide.catalog.agents.values() if agent.notice)
    actions = (name for name in guide.catalog[ACTIONS] if name in data.actions)
    return stack(
        *(paragraph(quotation(guide, fact_id)) for fact_id in notices),
        heading(2, guide.say("flow.questions")),
        *(_question(guide, data, name) for name in data.questions),
        heading(2, guide.say("flow.rules")),
        paragraph(guide.say("flow.first_match")),
        bullets((_rule(guide, rule) for rule in data.rules.values()), ordered=True),
        *(card_text(guide, name, open_cards(guide, data, name)) for name in actions),
    )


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
        _references(guide, rule.facts),
    )


def _references(guide: Guide, facts: list[str]) -> Fragment:
    return inline(*(reference(guide, fact_id) for fact_id in facts), between=", ")


def _code(name: str) -> str:
    return f"`{name}`"
