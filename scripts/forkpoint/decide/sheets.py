"""The flow on one sheet, for a model to read: each rule with the numbers of its steps, and each step once."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from forkpoint.decide.blocks.played import failure
from forkpoint.decide.cards import CardStep, card, facts_for, tick_boxes
from forkpoint.decide.models.flow import FLOW, Flow, Rule, SaveSentence
from forkpoint.decide.models.table import ACTIONS
from forkpoint.site.guide import Guide
from forkpoint.site.render.addresses import to_page
from forkpoint.site.render.fragments import (
    NOTHING,
    Fragment,
    bullets,
    code_span,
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
    if not (flow := guide.catalog[FLOW]):
        return {}
    return {path: f"{_sheet(guide, flow, agent).md}\n" for path, agent in sheet_paths(guide).items()}


def sheet_index(guide: Guide) -> dict[str, dict[str, str]]:
    titles = {path: _title(guide, agent) for path, agent in sheet_paths(guide).items()}
    return {guide.say("sheet.section"): titles}


def _sheet(guide: Guide, flow: Flow, agent: str) -> Fragment:
    """The cards with no box ticked."""
    numbers: dict[Fragment, int] = {}
    rules, facts, boxes = [], [], dict[str, str]()
    for rule in (rule for rule in flow.rules.values() if agent in (rule.agents or [agent])):
        shown = card(guide.catalog, rule.action, agent, rule.carried)
        steps = (step_in_brief(guide, step, explained=True) for step in shown.steps)
        own = (numbers.setdefault(step, len(numbers) + 1) for step in steps)
        rules.append(inline(rule_text(guide, rule), ", ".join(map(str, own))))
        facts += [*shown.facts, *facts_for(agent, rule.facts)]
        boxes |= tick_boxes(guide.catalog, rule.action, agent, rule.carried)
    unticked = [own for own in flow.sentences.values() if own.always and not boxes.keys() & own.only_if]
    return stack(
        heading(1, _title(guide, agent)),
        _where_the_rest_is(guide, boxes.values()),
        doubts(guide, flow.actions, [agent], facts),
        section(2, guide.say("skill.measure"), measures(guide, flow)),
        section(
            2, guide.say("flow.rules"), paragraph(guide.say("sheet.rules")), bullets(rules, ordered=True)
        ),
        section(2, guide.say("sheet.steps"), bullets(numbers, ordered=True)),
        section(2, guide.say("sheet.sentences"), save_sentences(guide, unticked, flow.actions)),
    )


def _where_the_rest_is(guide: Guide, boxes: Collection[str]) -> Fragment:
    page = guide.home("flow")
    whole = (
        guide.phrase("sheet.rest", flow=link(guide.say("sheet.the_flow"), to_page(page))) if page else None
    )
    return paragraph(guide.say("sheet.other_cases", cases="; ".join(boxes)) if boxes else None, whole)


def section(level: int, title: str, *blocks: Fragment) -> Fragment:
    return stack(heading(level, title), *blocks) if blocks[-1].md else NOTHING


def rule_text(guide: Guide, rule: Rule) -> Fragment:
    only = guide.say("table.only_in", agents=guide.agent_names(rule.agents))
    action = strong(f"{guide.catalog[ACTIONS][rule.action].name}.")
    return inline(f"{rule.situation}:", action, only if rule.agents else None)


def measures(guide: Guide, flow: Flow) -> Fragment:
    """A question that cites facts turns on a figure, and the rules name it only loosely, as in "big"."""
    return bullets(
        inline(question.ask, guide.say("skill.answers", answers=" / ".join(question.answers.values())))
        for question in flow.questions.values()
        if question.facts
    )


def save_sentences(guide: Guide, sentences: Iterable[SaveSentence], actions: Collection[str]) -> Fragment:
    """What goes after the opening of a save prompt, grouped by the actions or the case that call for it."""
    by_label: dict[str, list[str]] = defaultdict(list)
    for sentence in sentences:
        if own := [name for name in sentence.actions if name in actions]:
            by_label[_label(guide, sentence, own)].append(sentence.prompt)
    return bullets(inline(f"{label}:", *prompts) for label, prompts in by_label.items())


def step_in_brief(guide: Guide, step: CardStep, *, explained: bool = False) -> Fragment:
    """A step in one paragraph: its warning, how to take it if that is wanted, and its line."""
    opening = step.parts[0][0] if step.parts else None
    return inline(
        step.irreversible.warning if step.irreversible else None,
        f"{step.title}." if not opening and step.role != "move" else None,
        step.text if explained or not opening else None,
        guide.say(f"table.{step.kind}") if step.kind in ("keys", "menu") else None,
        opening and code_span(opening),
        guide.say("sheet.add_sentences") if step.parts[1:] else None,
    )


def _label(guide: Guide, sentence: SaveSentence, actions: list[str]) -> str:
    if sentence.always and not sentence.only_if:
        return ", ".join(guide.catalog[ACTIONS][name].name for name in actions)
    return sentence.label


def doubts(guide: Guide, actions: Iterable[str], agents: Sequence[str], facts: Iterable[str]) -> Fragment:
    """Cards that failed, and facts that a check flagged. No links, which an installed copy would lose."""
    flagged = (fact for fact in dict.fromkeys(facts) if guide.standings[fact].is_flagged)
    named = "; ".join(
        f"{guide.catalog.facts[fact].title} ({doubt_in_words(guide.standings, fact)})" for fact in flagged
    )
    failures = (failure(guide, action_id, agents) for action_id in actions)
    return stack(*failures, paragraph(labelled(guide.say("facts.may_be_out_of_date"), named)))


def sheet_paths(guide: Guide) -> dict[str, str]:
    """The agent of each sheet, by its path on the site."""
    has_sheets = guide.catalog[FLOW] and guide.site.mirrors
    return {f"sheets/{agent}.md": agent for agent in guide.catalog.agents} if has_sheets else {}


def _title(guide: Guide, agent: str) -> str:
    return guide.say("sheet.title", agent=guide.agent_name(agent))
