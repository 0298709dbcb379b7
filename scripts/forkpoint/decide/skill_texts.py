"""The skill and the short rules: the flow and the table as instructions to an agent."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace

import yaml

from forkpoint.decide.blocks.card import card_text
from forkpoint.decide.blocks.step_list import agents_alike
from forkpoint.decide.cards import Card, card
from forkpoint.decide.models.flow import FLOW, Question, Rule, SaveSentence
from forkpoint.decide.models.skill import Skill
from forkpoint.decide.models.table import ACTIONS
from forkpoint.site.citations import warning
from forkpoint.site.guide import Guide
from forkpoint.site.render.addresses import to_file
from forkpoint.site.render.fragments import (
    NOTHING,
    Fragment,
    bullets,
    heading,
    inline,
    link,
    paragraph,
    stack,
    strong,
)


def skill_file(guide: Guide, data: Skill) -> str:
    actions = [name for name in guide.catalog[ACTIONS] if any(rule.action == name for rule in _rules(guide))]
    questions = (_question(guide, question, question.help) for question in _questions(guide))
    reasoned = (inline(_verdict(guide, rule), rule.why, warning(guide, rule.facts)) for rule in _rules(guide))
    # An installed copy is far from the site, so only a whole address leads back to it.
    index = link(guide.say("skill.the_guide"), to_file("llms.txt"))
    body = stack(
        heading(1, data.title),
        bullets(data.procedure, ordered=True),
        _section(2, guide.say("skill.limits"), bullets(data.limits)),
        _section(2, guide.say("skill.questions"), bullets(questions)),
        _section(2, guide.say("flow.rules"), bullets(reasoned, ordered=True)),
        *(card_text(guide, action, _default_cards(guide, action)) for action in actions),
        _section(2, guide.say("skill.cases"), bullets(_special_sentences(guide, actions))),
        paragraph(guide.phrase("skill.newer_copy", guide=index)) if guide.site.url else None,
    )
    front = {"name": data.name, "description": data.description}
    return f"---\n{yaml.safe_dump(front, sort_keys=False, allow_unicode=True, width=2000)}---\n\n{body.md}\n"


def rules_file(guide: Guide, data: Skill) -> str:
    """The short rules, with the lines of every agent."""
    lines = bullets(_lines(guide, action) for action in data.typed)
    return stack(shared_rules(guide, data), _section(3, guide.say("skill.lines"), lines)).md


def lines_of(guide: Guide, data: Skill, agent: str) -> Fragment:
    """One agent's part of the short rules."""
    cards = (card(guide.catalog, action, agent) for action in data.typed)
    lines = bullets(inline(f"{own.action.name}:", _line(own, said=[])) for own in cards)
    return _section(3, guide.say("skill.lines_in", agent=guide.agent_name(agent)), lines)


def shared_rules(guide: Guide, data: Skill) -> Fragment:
    """Starts at the second level, since it goes into a file that has a title."""
    # A question that cites facts turns on a figure, and the rules name it only loosely, as in "big".
    measured = (_question(guide, question) for question in _questions(guide) if question.facts)
    verdicts = (_verdict(guide, rule) for rule in _rules(guide))
    return stack(
        heading(2, data.title),
        bullets(data.procedure, ordered=True),
        _section(3, guide.say("skill.limits"), bullets(data.limits)),
        _section(3, guide.say("skill.measure"), bullets(measured)),
        _section(3, guide.say("flow.rules"), bullets(verdicts, ordered=True)),
        _section(3, guide.say("table.save"), _saving(guide, data)),
    )


def facts_of_rules_file(guide: Guide, data: Skill) -> list[str]:
    cells = (cell for action in data.typed for cell in guide.catalog[ACTIONS][action].agents.values())
    cited = [*(rule.facts for rule in _rules(guide)), *(cell.facts for cell in cells)]
    return [fact_id for facts in cited for fact_id in facts]


def _default_cards(guide: Guide, action_id: str) -> list[Card]:
    """Without other circumstances and the way back, which would take too much of an agent's context."""
    return [replace(card(guide.catalog, action_id, agent), way_back=[]) for agent in guide.catalog.agents]


def _sentences(guide: Guide, actions: Collection[str]) -> list[SaveSentence]:
    flow = guide.catalog[FLOW]
    return [own for own in flow.sentences.values() if set(own.actions) & set(actions)] if flow else []


def _is_usual(sentence: SaveSentence) -> bool:
    return sentence.always and not sentence.only_if


def _special_sentences(guide: Guide, actions: Collection[str]) -> list[str]:
    """Those that the default card leaves out, each after the case that calls for it."""
    return [f"{own.label}: {own.prompt}" for own in _sentences(guide, actions) if not _is_usual(own)]


def _rules(guide: Guide) -> list[Rule]:
    flow = guide.catalog[FLOW]
    return list(flow.rules.values()) if flow else []


def _questions(guide: Guide) -> list[Question]:
    flow = guide.catalog[FLOW]
    return list(flow.questions.values()) if flow else []


def _question(guide: Guide, question: Question, help_: str | None = None) -> Fragment:
    answers = guide.say("skill.answers", answers=" / ".join(question.answers.values()))
    return inline(strong(question.ask), help_, answers)


def _verdict(guide: Guide, rule: Rule) -> Fragment:
    only = guide.say("table.only_in", agents=", ".join(map(guide.agent_name, rule.agents)))
    action = strong(f"{guide.catalog[ACTIONS][rule.action].name}.")
    return inline(f"{rule.situation}:", action, only if rule.agents else None)


def _section(level: int, title: str, content: Fragment) -> Fragment:
    return stack(heading(level, title), content) if content.md else NOTHING


def _saving(guide: Guide, data: Skill) -> Fragment:
    """Each opening of a save prompt once, with the sentences that only it has. Then those that they share."""
    actions = guide.catalog[ACTIONS]
    users: dict[str, list[str]] = defaultdict(list)
    for name in data.typed:
        if opening := actions[name].save:
            users[opening].append(name)
    shared = [own for own in _sentences(guide, data.typed) if _is_usual(own)]
    prompts = []
    for opening, names in users.items():
        only_here = [own for own in shared if set(own.actions) & set(data.typed) <= set(names)]
        shared = [own for own in shared if own not in only_here]
        label = ", ".join(actions[name].name for name in names)
        prompts.append(inline(f"{label}:", opening, *(own.prompt for own in only_here)))
    return stack(
        bullets(prompts),
        paragraph(*(own.prompt for own in shared)),
        bullets(_special_sentences(guide, data.typed)),
    )


def _lines(guide: Guide, action_id: str) -> Fragment:
    """The line for each agent, after its warnings. What all of them share is there once."""
    cards = _default_cards(guide, action_id)
    shared = [words for words in cards[0].warnings if all(words in own.warnings for own in cards)]
    title = inline(f"{cards[0].action.name}:", *shared)
    alike = agents_alike({own.agent: _line(own, said=shared) for own in cards})
    if len(alike) == 1:
        return inline(title, *alike)
    named = (inline(f"{', '.join(map(guide.agent_name, agents))}:", line) for line, agents in alike.items())
    return inline(title, bullets(named), between="\n")


def _line(own: Card, said: list[str]) -> Fragment:
    warnings = (words for words in own.warnings if words not in said)
    return inline(*warnings, f"`{own.move.line}`" if own.move.line else own.move.text)
