"""The decision flow for the mirror: questions, rules in order, and each action's card."""

from forkpoint.features.facts.citations import quotation, reference, warning
from forkpoint.features.flow.model import Flow, Rule
from forkpoint.features.table.card import card
from forkpoint.features.table.card_block import RESUME, SAVE, guide_link, instruction
from forkpoint.features.table.model import ACTIONS
from forkpoint.site.guide import Guide
from forkpoint.site.render.fragments import (
    Fragment,
    bullets,
    code,
    fields,
    heading,
    inline,
    labelled,
    paragraph,
    stack,
    strong,
)


def flow_text(guide: Guide, data: Flow) -> Fragment:
    actions = dict.fromkeys(rule.action for rule in data.rules.values())
    notices = (agent.notice for agent in guide.catalog.agents.values() if agent.notice)
    steps = (inline(f"`{name}`:", step.label, "→", step.prompt) for name, step in data.steps.items())
    return stack(
        *(paragraph(quotation(guide, fact_id)) for fact_id in notices),
        heading(2, "Questions"),
        *(_question(guide, data, name) for name in data.questions),
        heading(2, "Rules"),
        paragraph("These are our advice. Take the first rule that matches."),
        bullets((_rule(guide, rule) for rule in data.rules.values()), ordered=True),
        heading(2, "Save-first steps") if data.steps else None,
        bullets(steps),
        *(_action(guide, action) for action in guide.catalog[ACTIONS] if action in actions),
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
    test = " and ".join(
        f"`{name}` is `{'` or `'.join(answers)}`" for name, answers in conditions.items() if answers
    )
    return inline(
        rule.situation,
        test and f"({test})",
        "→",
        strong(f"{guide.catalog[ACTIONS][rule.action].name}."),
        rule.why,
        inline(*(reference(guide, fact_id) for fact_id in rule.facts), between=", "),
    )


def _action(guide: Guide, action: str) -> Fragment:
    cards = {agent: card(guide.catalog, action, agent) for agent in guide.catalog.agents}
    first = next(iter(cards.values()))
    shared = {
        label: text
        for label, text in first.effects.items()
        if all(c.effects.get(label) == text for c in cards.values())
    }
    blocks = [heading(2, first.name), paragraph(first.summary), fields({**shared}), guide_link(guide, action)]
    if first.steps:
        which = f"Join the steps that are true (`{'`, `'.join(first.steps)}`) into one prompt"
        blocks += [paragraph(labelled(SAVE, which + (", after:" if first.opening else ".")))]
        blocks += [code(first.opening)] if first.opening else []
    if first.resume:
        blocks += [paragraph(labelled(RESUME, "Afterwards, send:")), code(first.resume)]
    for agent, own in cards.items():
        sources = inline(*(reference(guide, fact_id) for fact_id in own.facts), between=", ")
        effects = {label: text for label, text in own.effects.items() if label not in shared}
        title = heading(3, f"{own.name} in {guide.agent_name(agent)}")
        blocks += [
            title,
            warning(guide, own.facts),
            instruction(own),
            fields({**effects, "Sources": sources}),
        ]
    return stack(*blocks)
