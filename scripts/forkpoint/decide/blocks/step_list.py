"""Steps and tick boxes, on a page and in the mirror.

A part that depends on something undecided carries its condition: in words for the mirror, and in attributes
for the web, where a style sheet hides it. So a card follows its tick boxes without JavaScript.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from forkpoint.decide.cards import ANY_TICK, CERTAIN, Card, CardStep, Condition, procedure, way_back
from forkpoint.decide.models.flow import FLOW
from forkpoint.site.guide import Guide
from forkpoint.site.render.fragments import (
    NOTHING,
    Content,
    Fragment,
    box,
    bullets,
    code,
    inline,
    labelled,
    literal,
    mirror_only,
    paragraph,
    stack,
    start_tag,
    strong,
    tag,
    web_only,
)

FOLD_OVER = 50
"""On a phone, a line of more characters than this is folded."""


def steps_of(guide: Guide, action_id: str, cards: Sequence[Card]) -> Fragment:
    """The cards of one or more agents as one list."""
    return _numbered(guide, procedure(guide.catalog, action_id), {own.agent: own.steps for own in cards})


def way_back_of(guide: Guide, action_id: str, cards: Sequence[Card], intro: Fragment = NOTHING) -> Fragment:
    by_agent = {own.agent: own.way_back for own in cards}
    back = stack(intro, _numbered(guide, way_back(guide.catalog, action_id), by_agent))
    return fold(guide.say("table.way_back"), back, class_="way-back") if back.html else NOTHING


def fold(label: str, *blocks: Fragment, class_: str) -> Fragment:
    """What is one tap away."""
    summary = Fragment(tag("summary", label).html, strong(label).md)
    return tag("details", stack(summary, *blocks), class_=class_)


def agents_alike(by_agent: dict[str, Fragment]) -> dict[Fragment, list[str]]:
    """Each different fragment, with the agents that have it."""
    alike = defaultdict(list)
    for agent, fragment in by_agent.items():
        alike[fragment].append(agent)
    return alike


def instruction(guide: Guide, step: CardStep) -> Fragment:
    """How to take a step, and its line."""
    if step.kind in ("keys", "menu") and step.line:
        choice = labelled(guide.say(f"table.{step.kind}"), tag("kbd", step.line))
        return stack(paragraph(choice, class_="fp-choice"), paragraph(step.text))
    return stack(paragraph(step.text), _to_paste(guide, step) if step.parts else None)


def warning_box(guide: Guide, *parts: Content) -> Fragment:
    return paragraph(labelled(guide.say("table.warning"), *parts), class_="fp-alert fp-warning")


def warned_instruction(guide: Guide, step: CardStep) -> Fragment:
    warning = warning_box(guide, step.irreversible.warning) if step.irreversible else None
    return stack(warning, instruction(guide, step))


def tick_box(name: str, label: str, condition: Condition = CERTAIN) -> Fragment:
    field = Fragment(start_tag("input", type="checkbox", value=name), "")
    return tag("label", inline(field, tag("span", label)), **_attributes(condition))


def tick_list(guide: Guide, boxes: Sequence[Fragment]) -> Fragment:
    legend = tag("legend", guide.say("table.tick"), class_="fp-unseen", data_search_exclude="")
    content = stack(legend, *boxes)
    return web_only(tag("fieldset", content, class_="ticks", data_markdown_ignore="")) if boxes else NOTHING


def ticks_css(guide: Guide) -> str:
    flow = guide.catalog[FLOW]
    ticked = {name: f'[value="{name}"]:checked' for name in (flow.ticks if flow else ())}
    return conditions_css(".fp-card", ticked | {ANY_TICK: ":checked"})


def conditions_css(scope: str, signs: dict[str, str]) -> str:
    """`signs` has a selector for each circumstance, which finds something in `scope` while that is true."""
    return "".join(
        f'{scope}:has({sign}) [data-unless~="{name}"], '
        f'{scope}:not(:has({sign})) [data-only-if~="{name}"] {{ display: none !important; }}\n'
        for name, sign in signs.items()
    )


def _numbered(guide: Guide, order: Iterable[str], by_agent: dict[str, list[CardStep]]) -> Fragment:
    """A menu's entry has no number of its own. It is part of the step that opens the menu."""
    items, in_mirror = [], list[Fragment]()
    for step, only_for in _each_once(guide, order, by_agent):
        items.append(item := _item(guide, step, only_for))
        in_mirror.append(stack(in_mirror.pop(), item) if step.kind == "menu" and in_mirror else item)
    html = tag("ol", stack(*items), class_="fp-bare steps").html
    return Fragment(html, bullets(in_mirror, ordered=True).md) if items else NOTHING


def _each_once(
    guide: Guide, order: Iterable[str], by_agent: dict[str, list[CardStep]]
) -> Iterator[tuple[CardStep, list[str]]]:
    """Each step with the agents that have it in those words, unless all of them do."""
    for name in order:
        own = {agent: step for agent, steps in by_agent.items() for step in steps if step.id == name}
        for agents in agents_alike({agent: _item(guide, step, []) for agent, step in own.items()}).values():
            yield own[agents[0]], agents if len(agents) < len(by_agent) else []


def _item(guide: Guide, step: CardStep, only_for: list[str]) -> Fragment:
    in_words = inline(
        guide.say("table.only_in", agents=guide.agent_names(only_for)) if only_for else None,
        _in_words(guide, step.condition),
    )
    if step.kind == "menu":
        title, class_ = mirror_only(in_words), "menu"
    else:
        title, class_ = paragraph(strong(_title(guide, step)), mirror_only(in_words), class_="title"), None
    content = inline(title, warned_instruction(guide, step), between="\n")
    only = " ".join(only_for) or None
    return tag("li", content, class_=class_, data_step=step.id, data_only=only, **_attributes(step.condition))


def _title(guide: Guide, step: CardStep) -> str:
    return step.title or guide.say(f"table.{step.role}")


def _to_paste(guide: Guide, step: CardStep) -> Fragment:
    sentences = (
        literal(words) if condition == CERTAIN else tag("span", literal(words), **_attributes(condition))
        for words, condition in step.parts
    )
    # The style sheet collapses the space that a hidden sentence leaves.
    shown = tag("pre", tag("code", inline(*sentences), class_="sentences" if step.parts[1:] else None))
    is_long = sum(len(words) for words, _ in step.parts) > FOLD_OVER
    unfold = guide.say("table.unfold") if is_long else None
    web = box("fp-paste", shown, data_copy_label=_title(guide, step), data_unfold=unfold)
    return Fragment(web.html, _usual_line_and_changes(guide, step).md)


def _usual_line_and_changes(guide: Guide, step: CardStep) -> Fragment:
    """The line for a reader of whom nothing is true, so that it is safe to copy as it stands."""
    usual = " ".join(words for words, condition in step.parts if not condition.only_if)
    changes = (
        guide.phrase("table.add", sentence=words, conditions=_in_words(guide, condition))
        if condition.only_if
        else guide.phrase("table.drop", sentence=words, these=_listed(guide, condition.unless, "table.or"))
        for words, condition in step.parts
        if condition != CERTAIN
    )
    return stack(code(usual), bullets(changes))


def _attributes(condition: Condition) -> dict[str, str | None]:
    return {
        "data_only_if": " ".join(condition.only_if) or None,
        "data_unless": " ".join(condition.unless) or None,
    }


def _in_words(guide: Guide, condition: Condition) -> Fragment:
    needed, barred = (
        _listed(guide, condition.only_if, "table.and"),
        _listed(guide, condition.unless, "table.or"),
    )
    return inline(
        guide.phrase("table.only_if", these=needed) if needed.md else None,
        guide.phrase("table.unless", these=barred) if barred.md else None,
    )


def _listed(guide: Guide, names: Iterable[str], joint: str) -> Fragment:
    return inline(*(_circumstance(guide, name) for name in names), between=f" {guide.say(joint)} ")


def _circumstance(guide: Guide, name: str) -> str:
    flow = guide.catalog[FLOW]
    assert flow, "only a flow has circumstances"
    if name == ANY_TICK:
        return guide.say("table.any_tick")
    if name in flow.sentences:
        return f"“{flow.sentences[name].label}”"
    question, _, answer = name.partition("/")
    return guide.say("table.is", question=f"`{question}`", answer=f"`{answer}`")
