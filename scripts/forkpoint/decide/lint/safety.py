"""Lint that keeps cards safe: nothing is destroyed unsaved, and no page hands out a command unwarned."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.pages import Call, PageContents
from forkpoint.catalog.problems import Place, Problem, unknown
from forkpoint.decide.cards import Card, CardStep, card, cases, procedure, way_back
from forkpoint.decide.models.flow import FLOW
from forkpoint.decide.models.steps import STEPS, Conditional
from forkpoint.decide.models.table import ACTIONS
from forkpoint.site.guide import Guide


def unknown_circumstances(catalog: Catalog) -> Iterator[Problem]:
    """A misspelt condition would never be true, and so would drop a step without a word."""
    flow = catalog[FLOW]
    if not flow and catalog.has(FLOW):
        return
    parts: dict[tuple[str, ...], Conditional] = {("steps", name): s for name, s in catalog[STEPS].items()}
    if flow:
        parts |= {("flow", "steps", name): sentence for name, sentence in flow.sentences.items()}
    possible = [*flow.ticks, *flow.carried] if flow else []
    for name in flow.can_lose if flow else ():
        if name not in possible:
            yield _unknown_circumstance(catalog.place("flow", "can_lose", name), name, possible)
    for path, part in parts.items():
        for key, names in (("only_if", part.only_if), ("unless", part.unless)):
            for name in (name for name in names if name not in possible):
                yield _unknown_circumstance(catalog.place(*path, key), name, possible)


def _unknown_circumstance(place: Place, name: str, possible: list[str]) -> Problem:
    remedy = "Name a tick box, or an answer that is the only one under some rule's 'when'."
    return Problem(place, f"{unknown('condition', name, possible)} {remedy}")


def unsafe_cards(catalog: Catalog) -> Iterator[Problem]:
    """Tries every card that a reader can be shown, and reports each fault once, with its simplest case."""
    can_lose = flow.can_lose if (flow := catalog[FLOW]) else {}
    for action_id in catalog[ACTIONS]:
        steps = [*procedure(catalog, action_id).values(), *way_back(catalog, action_id).values()]
        # A box that only adds a sentence to a prompt leaves the same steps to judge.
        deciding = {name for step in steps for name in step.only_if + step.unless}
        reported = set()
        for agent in catalog.agents:
            for case in (
                case for case in cases(catalog, action_id, agent) if deciding.issuperset(case.ticks)
            ):
                given_up = {lost for name in case.true for lost in can_lose.get(name, ())}
                for key, fault in _faults(card(catalog, action_id, agent, case.true), given_up):
                    if fault not in reported:
                        reported.add(fault)
                        place = catalog.place("table", action_id, key)
                        yield Problem(place, f"For {', '.join([agent, *case.true])}: {fault}")


def _faults(shown: Card, can_lose: set[str]) -> Iterator[tuple[str, str]]:
    """Each with the key of the action that it is about."""
    if (moves := sum(step.role == "move" for step in shown.steps)) != 1:
        yield "procedure", f"{moves} steps have 'role: move'. List exactly one."
    # What the reader can do without now says nothing of the work that they do before going back.
    for key, steps, safe in (("procedure", shown.steps, can_lose), ("way_back", shown.way_back, set[str]())):
        for step, lost in _unsaved(steps, safe):
            remedy = f"List a step with 'saves: {lost}' before it, under '{key}'."
            yield (
                key,
                f"the step '{step.id}' cannot be undone, and no step before it saves '{lost}'. {remedy}",
            )


def _unsaved(steps: list[CardStep], safe: set[str]) -> Iterator[tuple[CardStep, str]]:
    saved = set(safe)
    for step in steps:
        if step.irreversible:
            yield from ((step, lost) for lost in step.irreversible.destroys if lost not in saved)
        saved.update(step.saves)


def unwarned_commands(guide: Guide, pages: Sequence[PageContents]) -> Iterator[Problem]:
    if guide.catalog.problems:
        return
    for command, calls in _calls_that_warn(guide.catalog).items():
        for page in pages:
            line = _first_handed_out(command, page)
            if line and not any(call in calls and at <= line for call, at in page.calls):
                arguments = ", ".join(f'"{argument}"' for argument in calls[0].arguments)
                remedy = f"Put {{{{ {calls[0].name}({arguments}) }}}} above it."
                message = f"`{command}` cannot be undone, and is handed out before its warning. {remedy}"
                yield Problem(Place(page.file, line), message)


def _calls_that_warn(catalog: Catalog) -> dict[str, list[Call]]:
    """By command, the calls that show its warning. The one that shows least else is first."""
    calls: dict[str, list[Call]] = defaultdict(list)
    for action_id in catalog[ACTIONS]:
        for agent in catalog.agents:
            marked = card(catalog, action_id, agent).move.irreversible
            if marked and marked.command:
                calls[marked.command] += [
                    *(Call(name, (action_id, agent)) for name in ("warning", "line", "steps")),
                    *(Call(name, (action_id,)) for name in ("warning", "line", "action", "steps")),
                ]
    for name, step in catalog[STEPS].items():
        if step.irreversible and step.irreversible.command:
            calls[step.irreversible.command] += [Call("step_warning", (name,)), Call("step", (name,))]
    return calls


def _first_handed_out(command: str, page: PageContents) -> int | None:
    """The first line that opens a code block with the command, or is a numbered step that has it."""
    typed = rf"{re.escape(command)}(?![\w-])"
    found = re.search(rf"^[ \t]*(?:(?:```|~~~).*\n[ \t]*|\d+\. .*`){typed}", page.source, re.MULTILINE)
    return page.source.count("\n", 0, found.end()) + 1 if found else None
