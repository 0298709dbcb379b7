"""Compile the ordered rules into a graph that asks only what can change which rule wins."""

from collections.abc import Iterator
from dataclasses import dataclass

from forkpoint.decide.models.flow import Flow

MAX_STATES = 2_000


class TooLarge(Exception):
    """The rules tell more than MAX_STATES situations apart."""


@dataclass(frozen=True, eq=False)
class Fork:
    """A question. Each answer leads to another fork, to a rule's id, or to None if no rule matches."""

    question: str
    branches: dict[str, "Node"]


Node = Fork | str | None


def compile_graph(flow: Flow, agent: str) -> Node:
    """A reduced, ordered decision diagram: equal forks are shared and one with equal branches is dropped."""
    order = {question: position for position, question in enumerate(flow.questions)}
    last = {name: max((order[q] for q in rule.when), default=-1) for name, rule in flow.rules.items()}
    states: dict[tuple[int, tuple[str, ...]], Node] = {}
    forks: dict[tuple[str, tuple[Node, ...]], Fork] = {}

    def build(position: int, candidates: tuple[str, ...]) -> Node:
        settled = next((n for n, name in enumerate(candidates) if last[name] < position), len(candidates))
        if not settled:
            return candidates[0] if candidates else None
        candidates = candidates[: settled + 1]
        conditions = [flow.rules[name].when for name in candidates]
        question = min(
            (q for when in conditions for q in when if order[q] >= position), key=order.__getitem__
        )
        state = order[question], candidates
        if state not in states:
            if len(states) >= MAX_STATES:
                raise TooLarge
            branches = {}
            for answer in flow.questions[question].answers:
                left = (
                    c
                    for c, when in zip(candidates, conditions, strict=True)
                    if answer in when.get(question, [answer])
                )
                branches[answer] = build(order[question] + 1, tuple(left))
            targets = tuple(branches.values())
            matters = len(set(targets)) > 1
            states[state] = (
                forks.setdefault((question, targets), Fork(question, branches)) if matters else targets[0]
            )
        return states[state]

    return build(0, tuple(name for name, rule in flow.rules.items() if agent in (rule.agents or [agent])))


def reachable(root: Node) -> Iterator[tuple[Node, dict[str, str]]]:
    """Each node once, nearest first, with one set of answers that leads to it."""
    queue: list[tuple[Node, dict[str, str]]] = [(root, {})]
    seen = {root}
    for node, answers in queue:
        yield node, answers
        if isinstance(node, Fork):
            for answer, target in node.branches.items():
                if target not in seen:
                    seen.add(target)
                    queue.append((target, answers | {node.question: answer}))


def node_ids(data: Flow, agent: str) -> dict[Node, str]:
    """The id of each node on the page, where a verdict's address leads to it."""
    root, *others = (node for node, _ in reachable(compile_graph(data, agent)))
    named = {
        node: f"{agent}:{node}" if isinstance(node, str) else f"{agent}:{n}:ask"
        for n, node in enumerate(others, 1)
    }
    return {root: agent} | named
