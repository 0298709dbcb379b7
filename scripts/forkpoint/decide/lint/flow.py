"""Faults in the flow: unknown answers, rules that never win, and answers that no rule covers."""

from collections.abc import Iterator

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.problems import Problem, unknown
from forkpoint.decide.graph import MAX_STATES, Node, TooLarge, compile_graph, reachable
from forkpoint.decide.models.flow import FLOW, Flow

URL_PARAMETERS = ("agent", "save")
"""A shared URL holds these beside the answers."""


def flow_problems(catalog: Catalog) -> Iterator[Problem]:
    yield from _unknown_answers(catalog)
    yield from _blank_choices(catalog)
    yield from _faulty_graph(catalog)


def _unknown_answers(catalog: Catalog) -> Iterator[Problem]:
    if not (flow := catalog[FLOW]):
        return
    for rule_id, rule in flow.rules.items():
        for question, answers in rule.when.items():
            place = catalog.place("flow", "rules", rule_id, "when", question)
            if question not in flow.questions:
                yield Problem(place, unknown("question", question, flow.questions))
                continue
            offered = flow.questions[question].answers
            for answer in answers:
                if answer not in offered:
                    yield Problem(place, unknown("answer", answer, offered))


def _blank_choices(catalog: Catalog) -> Iterator[Problem]:
    """A key with no value is left out, which here would widen a rule or drop an answer."""
    if not (flow := catalog[FLOW]):
        return
    for path in catalog.yaml_files["flow"].lines:
        match path:
            case "rules", str(name), "when", str(key) if name in flow.rules:
                blank = key not in flow.rules[name].when
            case "questions", str(name), "answers", str(key) if name in flow.questions:
                blank = key not in flow.questions[name].answers
            case _:
                continue
        if blank and key != "<<":
            yield Problem(catalog.place("flow", *path), f"'{key}' has no value. Give it one, or remove it.")


def _faulty_graph(catalog: Catalog) -> Iterator[Problem]:
    if not (flow := catalog[FLOW]):
        return
    for name in URL_PARAMETERS:
        if name in flow.questions:
            message = f"Shared URLs use '{name}' for something else. Give the question another id."
            yield Problem(catalog.place("flow", "questions", name), message)
    # A rule that names an unknown question or answer is reported above. The others can still be judged.
    sound = {name: rule for name, rule in flow.rules.items() if _is_offered(flow, rule.when)}
    judged = flow.model_copy(update={"rules": sound})
    reached: dict[Node, dict[str, str]] = {}
    try:
        for agent in catalog.known.ids.get("agent", ()):
            for node, answers in reachable(compile_graph(judged, agent)):
                reached.setdefault(node, {"agent": agent} | answers)
    except TooLarge:
        message = f"The question graph is over the limit of {MAX_STATES:,} states. Simplify the rules."
        yield Problem(catalog.place("flow", "rules"), message)
        return
    if None in reached and len(sound) == len(flow.rules):
        gap = ", ".join(f"{question}={answer}" for question, answer in reached[None].items())
        message = f"No rule matches {gap}. Add one, or end the list with a rule that has no 'when'."
        yield Problem(catalog.place("flow", "rules"), message)
    for name in sound.keys() - reached.keys() if reached else ():
        message = (
            f"The rule '{name}' can never match: rules above it take all its cases. Move it up or remove it."
        )
        yield Problem(catalog.place("flow", "rules", name), message)


def _is_offered(flow: Flow, when: dict[str, list[str]]) -> bool:
    return all(
        q in flow.questions and set(answers) <= flow.questions[q].answers.keys()
        for q, answers in when.items()
    )
