"""The decision flow. The web page holds every node of the graph, and the URL's fragment picks one.

An agent's first node has the agent's id, and each of its others an id that starts with that and a colon.
"""

from forkpoint.catalog.catalog import Catalog
from forkpoint.features.facts.citations import quotation
from forkpoint.features.flow.graph import Fork, Node, compile_graph, reachable
from forkpoint.features.flow.mirror import flow_text
from forkpoint.features.flow.model import FLOW, Flow
from forkpoint.features.table.card import facts_for
from forkpoint.features.table.card_block import web_card
from forkpoint.site.guide import Guide
from forkpoint.site.render.fragments import (
    NOTHING,
    Fragment,
    box,
    bullets,
    heading,
    inline,
    labelled,
    paragraph,
    stack,
    tag,
)

Ids = dict[Node, str]


def flow(guide: Guide) -> Fragment:
    if not (data := guide.catalog[FLOW]):
        return NOTHING
    ids = {agent: _ids(data, agent) for agent in guide.catalog.agents}
    actions = dict.fromkeys(rule.action for rule in data.rules.values())
    web = box(
        "fp-flow",
        *(_lane(guide, agent) for agent in ids),
        tag("ol", None, class_="trail fp-bare", aria_label="Your answers"),
        *(
            _question(guide, data, agent, node, ids[agent])
            for agent in ids
            for node in ids[agent]
            if isinstance(node, Fork)
        ),
        *(_verdict(guide, data, action, ids) for action in actions),
        *(
            paragraph(tag("a", "Start again", href=f"#{agent}"), class_="restart", data_only=agent)
            for agent in ids
        ),
        # The mirror says the same as a list of rules, so a word-for-word comparison would mislead.
        data_markdown_ignore="",
    )
    return Fragment(web.html, flow_text(guide, data).md)


def flow_css(guide: Guide) -> str:
    """Without JavaScript, this shows the parts of the agent whose node the fragment names."""
    agents = list(guide.catalog.agents)
    picked = [f':has(:is([id="{a}"], [id^="{a}:"]):target) [data-only="{a}"]' for a in agents]
    for first in agents[:1]:
        start = f'[data-only="{first}"], [id="{first}"], :has([id="{first}"])'
        picked.append(f":not(:has(:target)) :is({start})")
    rules = "".join(f".fp-flow{selector} {{ display: block; }}\n" for selector in picked)
    return f"@media (scripting: none) {{\n{rules}}}\n"


def _ids(data: Flow, agent: str) -> Ids:
    root, *others = (node for node, _ in reachable(compile_graph(data, agent)))
    named = {
        node: f"{agent}:{node}" if isinstance(node, str) else f"{agent}:{n}:ask"
        for n, node in enumerate(others, 1)
    }
    return {root: agent} | named


def _lane(guide: Guide, current: str) -> Fragment:
    """The choice of agent, as it looks while one of them is chosen."""
    links = [
        tag("a", about.name, href=f"#{agent}", aria_current="true" if agent == current else None)
        for agent, about in guide.catalog.agents.items()
    ]
    notice = guide.catalog.agents[current].notice
    return box(
        "lane",
        box("fp-switch", inline(*links), role="group", aria_label="Your agent") if links[1:] else None,
        paragraph(quotation(guide, notice), class_="fp-alert") if notice else None,
        data_only=current,
    )


def _question(guide: Guide, data: Flow, agent: str, fork: Fork, ids: Ids) -> Fragment:
    question = data.questions[fork.question]
    answers = (
        tag("a", question.answers[answer], href=f"#{ids[target]}", data_answer=answer)
        for answer, target in fork.branches.items()
    )
    content = stack(
        heading(2, question.ask, tabindex="-1"),
        paragraph(question.help),
        bullets(answers, class_="answers fp-bare"),
        *(
            paragraph(quotation(guide, fact_id), class_="fp-aside")
            for fact_id in facts_for(agent, question.facts)
        ),
    )
    return tag("section", content, class_="node", id=ids[fork], data_question=fork.question)


def _verdict(guide: Guide, data: Flow, action: str, ids: dict[str, Ids]) -> Fragment:
    """Rules with the same action share a card, which shows the reason of the one that matched."""
    rules = {name: rule for name, rule in data.rules.items() if rule.action == action}
    reasons = []
    for name, rule in rules.items():
        targets = (tag("span", None, id=own[name]) for own in ids.values() if name in own)
        reasons.append(
            paragraph(inline(*targets, between=""), labelled("Our advice", rule.why), class_="why")
        )
    return web_card(guide, action, reasons, [fact_id for rule in rules.values() for fact_id in rule.facts])


def answer(guide: Guide, answer_id: str) -> Fragment:
    data = guide.catalog[FLOW]
    assert data
    question, _, name = answer_id.partition("/")
    return inline(data.questions[question].answers[name])


def answer_ids(catalog: Catalog) -> dict[str, list[str]]:
    """Left unknown while the flow has a fault, so that pages are not blamed for it."""
    if not (data := catalog[FLOW]):
        return {}
    return {"answer": [f"{name}/{answer}" for name, q in data.questions.items() for answer in q.answers]}
