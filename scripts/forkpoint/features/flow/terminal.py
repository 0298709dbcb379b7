"""The flow in a terminal: ask at a prompt, and print a question or verdict as text or JSON."""

import json
import os
from dataclasses import asdict

import click

from forkpoint.features.flow.dialogue import Ask, Cited, Dialogue, Verdict


def prompt(dialogue: Dialogue) -> None:
    """Ask until there is a verdict, then ask what needs saving."""
    while isinstance(state := dialogue.state(), Ask):
        click.echo("\n".join([*_intro(state), *_numbered(list(state.answers.values()))]))
        number = click.prompt("Number", type=click.IntRange(1, len(state.answers)))
        dialogue.answer(state.id, list(state.answers)[number - 1])
        click.echo()
    if (steps := state.card.steps) and not dialogue.ticked:
        click.echo(
            "\n".join([_bold("Is any of this true?"), *_numbered([step.label for step in steps.values()])])
        )
        one = click.IntRange(1, len(steps))
        numbers = click.prompt(
            "Numbers, or Enter for none",
            default="",
            show_default=False,
            value_proc=lambda typed: [one(word) for word in typed.replace(",", " ").split()],
        )
        dialogue.tick(list(steps)[number - 1] for number in numbers)
        click.echo()


def as_text(state: Ask | Verdict) -> str:
    if isinstance(state, Ask):
        options = (f"  --answer {state.id}={answer}: {label}" for answer, label in state.answers.items())
        return "\n".join([*_intro(state), *options])
    card = state.card
    offers = "\n".join(f"  --save {name}: {step.label}" for name, step in card.steps.items())
    # What is to be pasted stands alone on its line, unwrapped, so that it can be copied whole.
    sections = {
        card.name: f"{card.summary}\nOur advice: {state.why}",
        "Save first": state.save or (offers and f"For a prompt, add any that are true:\n{offers}"),
        "Do this": "\n".join(filter(None, [card.how, card.line])),
        "Pick the work up again": card.resume,
        "What to expect": "\n".join(f"{label}: {text}" for label, text in card.effects.items()),
        "Sources": "\n".join(f"{fact.id} ({_checked(fact)})" for fact in state.facts),
    }
    return "\n\n".join(f"{_bold(title)}\n{body}" for title, body in sections.items() if body)


def as_json(dialogue: Dialogue, state: Ask | Verdict) -> str:
    answers = dict(dialogue.answers)
    data = {"agent": answers.pop("agent", None), "answers": answers, "question": None, "verdict": None}
    if isinstance(state, Ask):
        return json.dumps(data | {"question": asdict(state)}, indent=2)
    card = state.card
    verdict = {
        "rule": state.rule,
        "action": state.action,
        "name": card.name,
        "why": state.why,
        "steps": {name: step.label for name, step in card.steps.items()},
        "before": [name for name in card.steps if name in dialogue.ticked],
        "save": state.save,
        "how": card.how,
        "line": card.line,
        "resume": card.resume,
        **{label.lower(): text for label, text in card.effects.items()},
        "facts": [asdict(fact) for fact in state.facts],
    }
    return json.dumps(data | {"verdict": verdict}, indent=2)


def _intro(state: Ask) -> list[str]:
    quotes = (
        f"{fact.claim} {fact.conditions or ''}".strip() + f" ({_checked(fact)})" for fact in state.facts
    )
    return [_bold(state.ask), *filter(None, [state.help]), *quotes]


def _numbered(labels: list[str]) -> list[str]:
    return [f"  {number}. {label}" for number, label in enumerate(labels, start=1)]


def _checked(fact: Cited) -> str:
    return f"checked {fact.checked}" if fact.checked else "not yet verified"


def _bold(text: str) -> str:
    return text if os.environ.get("NO_COLOR") else click.style(text, bold=True)
