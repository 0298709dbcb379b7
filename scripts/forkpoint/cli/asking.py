"""What `decide` and `now` share: their options, the prompts, and printing the question or the verdict."""

import os
import sys
from collections.abc import Iterable
from typing import Any, Protocol

import click

from forkpoint.now.card_text import question_intro, question_text, verdict_text

answer_option = click.option(
    "--answer", "given", metavar="QUESTION=ANSWER", multiple=True, help="An answer. Repeat it for more."
)
save_option = click.option(
    "--save",
    "ticked",
    metavar="STEP",
    multiple=True,
    help="A tick box of the card that is true. Repeat it for more.",
)


class Dialogue(Protocol):
    ticked: set[str]

    def answer(self, question: str, answer: str) -> None: ...
    def tick(self, steps: Iterable[str]) -> None: ...
    def as_data(self) -> dict[str, Any]: ...


def pairs(given: Iterable[str], agent: str | None) -> list[tuple[str, str]]:
    """Each question with its answer. The agent is one of them."""
    found = []
    for pair in given:
        question, is_pair, answer = pair.partition("=")
        if not is_pair:
            raise click.BadParameter(f"Write '{pair}' as QUESTION=ANSWER.", param_hint="--answer")
        found.append((question.strip(), answer.strip()))
    return [*found, ("agent", agent)] if agent else found


def can_ask(form: str) -> bool:
    return form == "text" and sys.stdin.isatty() and sys.stdout.isatty()


def choose(question: dict[str, Any]) -> str:
    """The id of the answer that the person picks."""
    answers: dict[str, str] = question["answers"]
    click.echo("\n".join([*question_intro(question, _bold), *_numbered(answers.values())]))
    number: int = click.prompt("Number", type=click.IntRange(1, len(answers)))
    click.echo()
    return list(answers)[number - 1]


def ask_the_rest(dialogue: Dialogue, *, offer_ticks: bool) -> None:
    """Ask until there is a verdict, then offer its tick boxes."""
    while question := (state := dialogue.as_data())["question"]:
        dialogue.answer(question["id"], choose(question))
    boxes = {name: label for name, label in state["verdict"]["steps"].items() if name not in dialogue.ticked}
    if boxes and offer_ticks:
        click.echo("\n".join([_bold("Is any of this true?"), *_numbered(boxes.values())]))
        one = click.IntRange(1, len(boxes))
        numbers = click.prompt(
            "Numbers, or Enter for none",
            default="",
            show_default=False,
            value_proc=lambda typed: [one(word) for word in typed.replace(",", " ").split()],
        )
        dialogue.tick(list(boxes)[number - 1] for number in numbers)
        click.echo()


def as_text(state: dict[str, Any], ticked: set[str]) -> str:
    if state["question"]:
        return question_text(state["question"], "--answer {}={}".format, _bold)
    return verdict_text(state["verdict"], ticked, "--save {}".format, _bold)


def _numbered(labels: Iterable[str]) -> list[str]:
    return [f"  {number}. {label}" for number, label in enumerate(labels, start=1)]


def _bold(text: str) -> str:
    return text if os.environ.get("NO_COLOR") else click.style(text, bold=True)
