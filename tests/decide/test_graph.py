"""The compiled graph against the rule list that it comes from."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from forkpoint.decide.cards import card
from forkpoint.decide.graph import Fork, compile_graph, reachable
from forkpoint.decide.models.flow import FLOW, Flow, Question, Rule
from forkpoint.decide.verdicts import Verdicts
from forkpoint.registry import load
from forkpoint_now.guide import follow
from tests.support.project import REPOSITORY


@pytest.fixture(scope="module")
def own():
    return load(REPOSITORY)


def combinations(flow):
    offered = (question.answers for question in flow.questions.values())
    return [dict(zip(flow.questions, answers, strict=True)) for answers in product(*offered)]


def first_match(flow, agent, answers):
    for name, rule in flow.rules.items():
        if (not rule.agents or agent in rule.agents) and all(answers[q] in a for q, a in rule.when.items()):
            return name
    return None


def walk(node, answers):
    while isinstance(node, Fork):
        node = node.branches[answers[node.question]]
    return node


def depth(node):
    return 1 + max(map(depth, node.branches.values())) if isinstance(node, Fork) else 0


def test_our_graph_agrees_with_the_rules_for_every_combination(own):
    for agent in own.agents:
        graph = Verdicts(own, ()).graph(agent)
        for answers in combinations(own[FLOW]):
            assert follow(graph, answers)[0]["rule"] == first_match(own[FLOW], agent, answers)


def test_our_verdict_takes_five_taps_at_most_with_the_one_that_picks_the_agent(own):
    assert max(1 + depth(compile_graph(own[FLOW], agent)) for agent in own.agents) <= 5


def test_each_of_our_questions_can_change_the_action_or_its_steps(own):
    for agent in own.agents:
        cards = {name: card(own, rule.action, agent, rule.carried) for name, rule in own[FLOW].rules.items()}
        advice = {name: (each.action.name, *(step.id for step in each.steps)) for name, each in cards.items()}
        for node, _ in reachable(compile_graph(own[FLOW], agent)):
            if isinstance(node, Fork):
                assert any(
                    len({advice[walk(branch, rest)] for branch in node.branches.values()}) > 1
                    for rest in combinations(own[FLOW])
                ), node.question


def test_our_colliding_rules_have_one_ruling(own):
    for answers in combinations(own[FLOW]):
        action = own[FLOW].rules[walk(compile_graph(own[FLOW], "codex"), answers)].action
        if answers["state"] == "unchecked":
            assert action == "finish-step"
        elif answers["state"] == "stuck":
            has_findings_to_keep = answers["notes"] == "read-only" and answers["next"] in ("same", "new")
            assert action == ("compact" if has_findings_to_keep else "clear")


def test_we_give_a_focus_only_to_an_agent_that_was_seen_to_use_one(own):
    for agent, runs in own.results.results["compact-focus"].items():
        takes_focus = list(runs.values())[-1].outcome == "used"
        assert (" " in card(own, "compact", agent).move.line) == takes_focus


rules = st.builds(
    Rule,
    situation=st.just("s"),
    why=st.just("w"),
    action=st.just("a"),
    agents=st.lists(st.sampled_from(["one", "two"]), max_size=1),
    when=st.dictionaries(st.sampled_from("pqrs"), st.lists(st.sampled_from("xyz"), min_size=1, unique=True)),
)


@given(st.lists(rules, min_size=1, max_size=7))
def test_any_rule_list_compiles_to_a_graph_that_agrees_and_asks_nothing_idle(listed):
    question = Question(ask="?", answers=dict.fromkeys("xyz", "label"))
    flow = Flow(questions=dict.fromkeys("pqrs", question), rules={f"r{n}": r for n, r in enumerate(listed)})
    graph, every = compile_graph(flow, "one"), combinations(flow)
    assert all(walk(graph, answers) == first_match(flow, "one", answers) for answers in every)
    for node, _ in reachable(graph):
        if isinstance(node, Fork):
            assert any(len({walk(branch, rest) for branch in node.branches.values()}) > 1 for rest in every)
