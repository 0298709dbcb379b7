"""Faults in plugin.yml: names that the flow, the calculator or a fact does not have."""

from collections.abc import Collection, Iterator

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.problems import Problem, unknown
from forkpoint.companion.compiling import figure_of, fixes_in
from forkpoint.companion.data import PLUGIN, Plugin
from forkpoint.decide.models.flow import FLOW, Flow
from forkpoint.decide.models.skill import SKILL
from forkpoint.features.calculator.data import CALCULATOR


def plugin_problems(catalog: Catalog) -> Iterator[Problem]:
    if not (data := catalog[PLUGIN]):
        return
    if not (catalog.has(FLOW) and catalog.has(SKILL)):
        yield Problem(catalog.place("plugin"), "A plugin is made from flow.yml and skill.yml. Add them.")
    # Data with a fault of its own is missing from the catalog, and this file is not to blame for that.
    if catalog.problems or not (flow := catalog[FLOW]):
        return
    problems = [
        Problem(catalog.place("plugin", *path), unknown(kind, name, choices))
        for path, kind, name, choices in _references(catalog, data, flow)
        if name not in choices
    ]
    yield from problems or _other_figures(catalog, data, flow)
    for agent, compaction in data.compaction.items():
        for key, fact_id in compaction.model_dump(exclude_none=True).items():
            if not figure_of(catalog.facts[fact_id]):
                message = f"The value of '{fact_id}' is no number above 0. Name a fact that has one."
                yield Problem(catalog.place("plugin", "compaction", agent, key), message)


Reference = tuple[tuple[str | int, ...], str, str, Collection[str]]
"""Where it is, what kind of thing it names, the name, and the names that exist."""


def _references(catalog: Catalog, data: Plugin, flow: Flow) -> Iterator[Reference]:
    answers = [
        ("size", data.size.question, [data.size.over, data.size.under]),
        (
            "away",
            data.away.question,
            [*data.away.over, data.away.under, *data.away.labels, *data.away.offers],
        ),
        *(("moves", question, [answer]) for move in data.moves.values() for question, answer in move.items()),
        *(("usual", question, [answer]) for question, answer in data.usual.answers.items()),
    ]
    for key, question, names in answers:
        yield (key,), "question", question, flow.questions
        if question in flow.questions:
            yield from (((key,), "answer", name, flow.questions[question].answers) for name in names)
    yield from ((("uncommitted",), "tick box", name, flow.ticks) for name in data.uncommitted)
    calculator = catalog[CALCULATOR]
    models, caches = (calculator.models, calculator.caches) if calculator else ({}, {})
    yield from ((("models", name), "model", name, models) for name in data.models)
    yield from ((("caches", name), "cache", name, caches) for name in data.caches)
    for index, fault in enumerate(data.data_loss):
        fixes = fixes_in(catalog.facts[fault.fact])
        yield from ((("data_loss", index), "fix in release", release, fixes) for release in fault.fixed)


def _other_figures(catalog: Catalog, data: Plugin, flow: Flow) -> Iterator[Problem]:
    """The reader who is asked and the session that is measured must draw the line in the same place."""
    size = data.size
    label = flow.questions[size.question].answers[size.over]
    spellings = [(f"{size.tokens / 1000:g}K", f"{size.tokens:,}"), (f"{size.percent}%",)]
    words = label.replace(", ", " ").split()
    for figures in spellings:
        if not set(figures) & set(words):
            message = f"The flow's answer '{label}' does not say {figures[0]}. Make the two agree."
            yield Problem(catalog.place("plugin", "size"), message)
