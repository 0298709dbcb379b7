"""The flow on one sheet, for a model to read: each rule with the numbers of its steps, and each step once."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from forkpoint.decide.blocks.played import failure
from forkpoint.decide.blocks.step_list import agents_alike
from forkpoint.decide.cards import Card, CardStep, card, facts_for, procedure
from forkpoint.decide.models.flow import FLOW, Flow, Rule, SaveSentence
from forkpoint.decide.models.table import ACTIONS
from forkpoint.site.guide import Guide
from forkpoint.site.render.addresses import to_page
from forkpoint.site.render.fragments import (
    NOTHING,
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
from forkpoint.site.standing_words import doubt_in_words


def sheet_files(guide: Guide) -> dict[str, str]:
    """Each agent's sheet, by its path on the site."""
    return {path: f"{_file(guide, agent).md}\n" for path, agent in _paths(guide).items()}


def sheet_index(guide: Guide) -> dict[str, dict[str, str]]:
    titles = {path: _title(guide, agent) for path, agent in _paths(guide).items()}
    return {guide.say("sheet.section"): titles}


def sheet(guide: Guide, agents: Sequence[str], *, explains_prompts: bool = True) -> Fragment:
    """It has the cards with no box ticked, and no links, so that it can be taken anywhere."""
    if not (flow := guide.catalog[FLOW]):
        return NOTHING
    numbers: dict[Fragment, int] = {}
    rules, facts = [], []
    for rule in flow.rules.values():
        cards = [
            card(guide.catalog, rule.action, agent, rule.carried)
            for agent in agents
            if agent in (rule.agents or agents)
        ]
        steps = _steps(guide, rule, cards, len(agents), explains_prompts)
        own = ", ".join(str(numbers.setdefault(step, len(numbers) + 1)) for step in steps)
        rules += [inline(rule_text(guide, rule), own)] if cards else []
        facts += [fact for each in cards for fact in (*each.facts, *facts_for(each.agent, rule.facts))]
    return stack(
        *(failure(guide, action_id, agents) for action_id in flow.actions),
        _doubts(guide, facts),
        section(2, guide.say("skill.measure"), measures(guide, flow)),
        section(
            2, guide.say("flow.rules"), paragraph(guide.say("sheet.rules")), bullets(rules, ordered=True)
        ),
        section(2, guide.say("sheet.steps"), bullets(numbers, ordered=True)),
        section(2, guide.say("sheet.sentences"), save_sentences(guide, flow, flow.actions)),
    )


def section(level: int, title: str, *blocks: Fragment) -> Fragment:
    return stack(heading(level, title), *blocks) if blocks[-1].md else NOTHING


def rule_text(guide: Guide, rule: Rule) -> Fragment:
    only = guide.say("table.only_in", agents=_names(guide, rule.agents))
    action = strong(f"{guide.catalog[ACTIONS][rule.action].name}.")
    return inline(f"{rule.situation}:", action, only if rule.agents else None)


def measures(guide: Guide, flow: Flow) -> Fragment:
    """A question that cites facts turns on a figure, and the rules name it only loosely, as in "big"."""
    return bullets(
        inline(question.ask, guide.say("skill.answers", answers=" / ".join(question.answers.values())))
        for question in flow.questions.values()
        if question.facts
    )


def save_sentences(guide: Guide, flow: Flow, actions: Collection[str]) -> Fragment:
    """What goes after the opening of a save prompt, grouped by the actions or the case that call for it."""
    by_label: dict[str, list[str]] = defaultdict(list)
    for sentence in flow.sentences.values():
        if own := [name for name in sentence.actions if name in actions]:
            by_label[_label(guide, sentence, own)].append(sentence.prompt)
    return bullets(inline(f"{label}:", *prompts) for label, prompts in by_label.items())


def in_brief(guide: Guide, step: CardStep, *, explained: bool = False) -> Fragment:
    """A step in one paragraph: its warning, how to take it if that is wanted, and its line."""
    opening = step.parts[0][0] if step.parts else None
    return inline(
        step.irreversible.warning if step.irreversible else None,
        f"{step.title}." if not opening and step.role != "move" else None,
        step.text if explained or not opening else None,
        guide.say(f"table.{step.kind}") if step.kind in ("keys", "menu") else None,
        opening and f"`{opening}`",
        guide.say("sheet.add_sentences") if step.parts[1:] else None,
    )


def _label(guide: Guide, sentence: SaveSentence, actions: list[str]) -> str:
    if sentence.always and not sentence.only_if:
        return ", ".join(guide.catalog[ACTIONS][name].name for name in actions)
    return sentence.label


def _steps(
    guide: Guide, rule: Rule, cards: list[Card], agents: int, explains_prompts: bool
) -> Iterator[Fragment]:
    """In their order. Where the sheet's agents differ, a step says which it is for."""
    for name in procedure(guide.catalog, rule.action):
        own = {
            each.agent: in_brief(guide, step, explained=explains_prompts or step.kind != "prompt")
            for each in cards
            for step in each.steps
            if step.id == name
        }
        ways = [
            words if len(alike) == agents else inline(f"{_names(guide, alike)}:", words)
            for words, alike in agents_alike(own).items()
        ]
        if ways:
            yield inline(*ways, between="\n")


def _doubts(guide: Guide, facts: list[str]) -> Fragment:
    marks = {guide.catalog.facts[fact].title: doubt_in_words(guide.standings, fact) for fact in facts}
    doubted = "; ".join(f"{title} ({mark})" for title, mark in marks.items() if mark)
    return paragraph(labelled(guide.say("facts.may_be_out_of_date"), doubted))


def _names(guide: Guide, agents: list[str]) -> str:
    return ", ".join(map(guide.agent_name, agents))


def _paths(guide: Guide) -> dict[str, str]:
    has_sheets = guide.catalog[FLOW] and guide.site.mirrors
    return {f"sheets/{agent}.md": agent for agent in guide.catalog.agents} if has_sheets else {}


def _title(guide: Guide, agent: str) -> str:
    return guide.say("sheet.title", agent=guide.agent_name(agent))


def _file(guide: Guide, agent: str) -> Fragment:
    page = guide.home("flow")
    rest = page and paragraph(
        guide.phrase("sheet.rest", flow=link(guide.say("sheet.the_flow"), to_page(page)))
    )
    return stack(heading(1, _title(guide, agent)), rest or None, sheet(guide, [agent]))
