"""The decision flow. The web page holds every node of the graph, and one of them is the current one.

An agent's first node has the agent's id, and each of its others an id that starts with that and a colon.
The script marks the current node with a class. Until it runs, and without it, the URL's fragment does.
"""

from forkpoint.catalog.catalog import Catalog
from forkpoint.decide.blocks.flow_mirror import flow_text
from forkpoint.decide.blocks.step_list import conditions_css
from forkpoint.decide.blocks.verdict import matched, verdict
from forkpoint.decide.cards import facts_for
from forkpoint.decide.graph import Fork, Node, node_ids
from forkpoint.decide.models.flow import FLOW, Flow
from forkpoint.decide.models.table import ACTIONS
from forkpoint.site.citations import quotation
from forkpoint.site.guide import Guide
from forkpoint.site.render.filters import chooser_in_page
from forkpoint.site.render.fragments import (
    Fragment,
    box,
    bullets,
    heading,
    inline,
    paragraph,
    plain,
    stack,
    strong,
    tag,
    web_only,
)

Ids = dict[Node, str]

_CURRENT_NODE = {
    ".fp-flow:is(.scripted, :not(:has(:target)))": ".current",
    ".fp-flow:not(.scripted):has(:target)": ":target",
}
"""For each state of the flow, what marks its current node."""


def flow(guide: Guide) -> Fragment:
    data = guide.catalog[FLOW]
    assert data
    ids = {agent: node_ids(data, agent) for agent in guide.catalog.agents}
    targets = {name: _rule_targets(guide, data, name, ids) for name in data.rules}
    web = box(
        "fp-flow",
        *(
            _question(guide, data, agent, node, ids[agent])
            for agent in ids
            for node in ids[agent]
            if isinstance(node, Fork)
        ),
        *(verdict(guide, data, action, targets) for action in data.actions),
        _ways_on(guide),
        chooser_in_page(guide),
        _switches(guide, data, ids),
        *(_notice(guide, agent) for agent in ids),
        # The mirror says the same as a list of rules, so a word-for-word comparison would mislead.
        data_markdown_ignore="",
    )
    return Fragment(web.html, flow_text(guide, data).md)


def flow_css(guide: Guide) -> str:
    """Hides what the current node rules out: other agents' parts, and the steps for other answers."""
    data = guide.catalog[FLOW]
    assert data
    rules = []
    for scope, current in _CURRENT_NODE.items():
        rules += [
            f'{scope}:has({current}[data-agent="{agent}"]) [data-only]:not([data-only~="{agent}"]) '
            "{ display: none !important; }\n"
            for agent in guide.catalog.agents
        ]
        names = [*data.carried, *map(matched, data.rules)]
        rules.append(conditions_css(scope, {name: f'{current}[data-true~="{name}"]' for name in names}))
    return "".join(rules)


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


def _node_attributes(guide: Guide, agent: str, node_id: str, *classes: str) -> dict[str, str | None]:
    if node_id == agent:
        classes += ("first",)
    if node_id == next(iter(guide.catalog.agents)):
        classes += ("current",)
    return {"id": node_id, "class_": " ".join(classes) or None, "data_agent": agent}


def _rule_targets(guide: Guide, data: Flow, name: str, ids: dict[str, Ids]) -> Fragment:
    """The rule's node for each agent. It shows nothing, and says what is true while it is the current one."""
    true = " ".join([matched(name), *data.rules[name].carried])
    targets = (
        tag("span", _skip_link(guide, own[name]), **_node_attributes(guide, agent, own[name]), data_true=true)
        for agent, own in ids.items()
        if name in own
    )
    return inline(*targets, between="")


def _skip_link(guide: Guide, node_id: str) -> Fragment:
    """Without scripts, the theme's own would replace the fragment, and with it the current node."""
    skip = tag("a", guide.say("site.theme_skip"), href=f"#{node_id}", class_="fp-skip", tabindex="1")
    return web_only(tag("noscript", skip))


def _ways_on(guide: Guide) -> Fragment:
    """The script lists the answers that were given."""
    trail = tag("ol", None, class_="trail fp-bare", aria_label=guide.say("flow.your_answers"))
    change = tag("details", stack(tag("summary", guide.say("flow.change")), trail), class_="change fp-plain")
    restarts = (
        tag("a", guide.say("flow.restart"), href=f"#{agent}", class_="restart", data_only=agent)
        for agent in guide.catalog.agents
    )
    return box("ways-on", change, *restarts)


def _switches(guide: Guide, data: Flow, ids: dict[str, Ids]) -> Fragment | None:
    """Without scripts, links change the agent. Those under a verdict lead to each agent's same verdict."""

    def switch(rule: str | None) -> Fragment:
        links = (
            tag("a", guide.agent_name(agent), href=f"#{own.get(rule, agent)}") for agent, own in ids.items()
        )
        return paragraph(*links, class_="switch", data_only_if=rule and matched(rule))

    shown = (tag("strong", guide.agent_name(agent), data_only=agent) for agent in ids)
    label = paragraph(f"{guide.say('flow.choose')}:", *shown)
    return tag("noscript", stack(label, *map(switch, [None, *data.rules]))) if len(ids) > 1 else None


def _notice(guide: Guide, agent: str) -> Fragment | None:
    notice = guide.catalog.agents[agent].notice
    return paragraph(quotation(guide, notice), class_="fp-alert notice", data_only=agent) if notice else None


def _question(guide: Guide, data: Flow, agent: str, fork: Fork, ids: Ids) -> Fragment:
    question = data.questions[fork.question]
    answers = (
        tag("a", question.answers[answer], href=f"#{ids[target]}", data_answer=answer)
        for answer, target in fork.branches.items()
    )
    content = stack(
        _skip_link(guide, ids[fork]),
        heading(2, question.ask, tabindex="-1"),
        paragraph(question.help),
        bullets(answers, class_="answers fp-bare"),
        *(
            paragraph(quotation(guide, fact_id), class_="fp-aside")
            for fact_id in facts_for(agent, question.facts)
        ),
    )
    attributes = _node_attributes(guide, agent, ids[fork], "node")
    return tag(
        "section", content, **attributes, data_question=fork.question, data_short=plain(question.topic)
    )


def diagram(guide: Guide) -> Fragment:
    """The whole flow at a glance: a ladder of rules, where "no" leads down and "yes" to an action."""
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
