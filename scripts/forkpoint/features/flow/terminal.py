"""The flow in a terminal: ask at a prompt, and print a question or verdict as text or JSON."""

import json
import os
from dataclasses import asdict

import click

from forkpoint.features.flow.dialogue import Ask, Dialogue, Verdict
from forkpoint.features.table.card import CardStep, sentences_for

_LINE_LABELS = {"keys": "   Press: ", "menu": "   Choose: "}


def prompt(dialogue: Dialogue) -> None:
    """Ask until there is a verdict, then offer its tick boxes."""
    while isinstance(state := dialogue.state(), Ask):
        click.echo("\n".join([*_intro(state), *_numbered(list(state.answers.values()))]))
        number = click.prompt("Number", type=click.IntRange(1, len(state.answers)))
        dialogue.answer(state.id, list(state.answers)[number - 1])
        click.echo()
    if (boxes := state.tick_boxes) and not dialogue.ticked:
        click.echo("\n".join([_bold("Is any of this true?"), *_numbered(list(boxes.values()))]))
        one = click.IntRange(1, len(boxes))
        numbers = click.prompt(
            "Numbers, or Enter for none",
            default="",
            show_default=False,
            value_proc=lambda typed: [one(word) for word in typed.replace(",", " ").split()],
        )
        dialogue.tick(list(boxes)[number - 1] for number in numbers)
        click.echo()


def as_text(dialogue: Dialogue, state: Ask | Verdict) -> str:
    if isinstance(state, Ask):
        options = (f"  --answer {state.id}={answer}: {label}" for answer, label in state.answers.items())
        return "\n".join([*_intro(state), *options])
    card = state.card
    unticked = {name: label for name, label in state.tick_boxes.items() if name not in dialogue.ticked}
    sections = {
        card.action.name: f"{card.action.summary}\nOur advice: {state.why}",
        "Add any that are true, and the steps change": "\n".join(
            f"  --save {name}: {label}" for name, label in unticked.items()
        ),
        "Do this, in order": _steps_as_text(card.steps),
        "Only if you want to go back": _steps_as_text(card.way_back),
        "What to expect": "\n".join(f"{name.capitalize()}: {text}" for name, text in card.effects.items()),
        "Sources": "\n".join(f"{fact.id} ({fact.standing})" for fact in state.facts),
    }
    return "\n\n".join(f"{_bold(title)}\n{body}" for title, body in sections.items() if body)


def as_json(dialogue: Dialogue, state: Ask | Verdict) -> str:
    answers = dict(dialogue.answers)
    data = {"agent": answers.pop("agent", None), "answers": answers, "question": None, "verdict": None}
    if isinstance(state, Ask):
        return json.dumps(data | {"question": asdict(state)}, indent=2)
    card, sentences = state.card, sentences_for(dialogue.catalog, state.action)
    verdict = {
        "rule": state.rule,
        "action": state.action,
        "name": card.action.name,
        "why": state.why,
        "procedure": [_step_as_json(step) for step in card.steps],
        "way_back": [_step_as_json(step) for step in card.way_back],
        "warnings": card.warnings,
        "steps": state.tick_boxes,
        "before": [name for name in sentences if name in dialogue.ticked],
        "save": card.line("save"),
        "how": card.cell.how,
        "line": card.cell.line,
        "resume": card.line("resume"),
        **card.effects,
        "facts": [asdict(fact) for fact in state.facts],
    }
    return json.dumps(data | {"verdict": verdict}, indent=2)


def _steps_as_text(steps: list[CardStep]) -> str:
    return "\n\n".join(_step_as_text(number, step) for number, step in enumerate(steps, start=1))


def _step_as_text(number: int, step: CardStep) -> str:
    """What is to be pasted stands alone on its line, unwrapped, so that it can be copied whole."""
    lines = [
        _bold(f"{number}. {_title(step)}"),
        f"   Warning: {step.irreversible.warning}" if step.irreversible else None,
        step.text and f"   {step.text}",
        step.line and _LINE_LABELS.get(step.kind, "") + step.line,
    ]
    return "\n".join(filter(None, lines))


def _step_as_json(step: CardStep) -> dict[str, object]:
    return {
        "id": step.id,
        "title": _title(step),
        "kind": step.kind,
        "text": step.text,
        "line": step.line,
        "saves": step.saves,
        "destroys": step.irreversible.destroys if step.irreversible else [],
        "warning": step.irreversible and step.irreversible.warning,
    }


def _title(step: CardStep) -> str:
    return step.title or ("Save first" if step.role == "save" else "Pick the work up again")


def _intro(state: Ask) -> list[str]:
    quotes = (f"{fact.claim} {fact.conditions or ''}".strip() + f" ({fact.standing})" for fact in state.facts)
    return [_bold(state.ask), *filter(None, [state.help]), *quotes]


def _numbered(labels: list[str]) -> list[str]:
    return [f"  {number}. {label}" for number, label in enumerate(labels, start=1)]


def _bold(text: str) -> str:
    return text if os.environ.get("NO_COLOR") else click.style(text, bold=True)
