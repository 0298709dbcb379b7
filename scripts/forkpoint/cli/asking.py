"""`forkpoint decide` and `now`, with their prompts and the printing of a question or a verdict."""

import json
import os
import shlex
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from forkpoint.cli.common import format_option, project_option
from forkpoint_now.card_text import details_offer, details_text, question_intro, question_text, verdict_text

if TYPE_CHECKING:
    from forkpoint_now.consultation import Consultation
    from forkpoint_now.walk import Walk


answer_option = click.option(
    "--answer", "given", metavar="QUESTION=ANSWER", multiple=True, help="An answer. Repeat it for more."
)
save_option = click.option(
    "--save",
    "ticked",
    metavar="BOX",
    multiple=True,
    help="A tick box of the card that is true. Repeat it for more.",
)
details_option = click.option(
    "--details", is_flag=True, help="Add the way back, what is kept and lost, and the sources."
)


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


def ask_the_rest(walk: "Walk", *, offer_ticks: bool) -> None:
    """Ask until there is a verdict, then offer what would change its steps."""
    while question := walk.as_data()["question"]:
        walk.answer(question["id"], choose(question))
    if offer_ticks and (boxes := walk.offers()):
        click.echo("\n".join([_bold("Is any of this true?"), *_numbered(boxes.values())]))
        one = click.IntRange(1, len(boxes))
        numbers = click.prompt(
            "Numbers, or Enter for none",
            default="",
            show_default=False,
            value_proc=lambda typed: [one(word) for word in typed.replace(",", " ").split()],
        )
        for number in numbers:
            walk.accept(list(boxes)[number - 1])
        click.echo()


def as_text(state: dict[str, Any], ticked: set[str], *, details: bool) -> str:
    if state["question"]:
        return question_text(state["question"], "--answer {}={}".format, _bold)
    more = details_text(state["verdict"], _bold) if details else details_offer("--details")
    return "\n\n".join([verdict_text(state["verdict"], ticked, "--save {}".format, _bold), more])


def _option(word: str, question: str | None) -> str:
    if word == "details":
        return "--details"
    return f"--answer {question}={word}" if question else f"--save {word}"


def _numbered(labels: Iterable[str]) -> list[str]:
    return [f"  {number}. {label}" for number, label in enumerate(labels, start=1)]


def _bold(text: str) -> str:
    return text if os.environ.get("NO_COLOR") else click.style(text, bold=True)


@click.command()
@project_option
@click.option("--agent", metavar="ID", help="The agent that you use.")
@answer_option
@save_option
@details_option
@format_option
def decide(
    root: Path, agent: str | None, given: tuple[str, ...], ticked: tuple[str, ...], details: bool, form: str
) -> None:
    """Walk the decision flow. Without a terminal it prints the next question and does not wait.

    \b
    Example:
      forkpoint decide --agent tool --answer next=undo --format json
    """
    from forkpoint.decide.verdicts import Verdicts
    from forkpoint.registry import FEATURES, load
    from forkpoint_now.walk import Walk

    walk = Walk(Verdicts(load(root), FEATURES))
    for question, answer in pairs(given, agent):
        walk.answer(question, answer)
    walk.tick(ticked)
    if can_ask(form):
        ask_the_rest(walk, offer_ticks=not ticked)
    state = walk.as_data()
    click.echo(
        json.dumps(state, indent=2) if form == "json" else as_text(state, walk.ticked, details=details)
    )


@click.command()
@click.argument("words", nargs=-1)
@click.option(
    "--agent", metavar="ID", help="The agent that you use. By default, whichever has a session here."
)
@click.option("--session", "file", metavar="FILE", help="The session file to read, instead of finding one.")
@answer_option
@save_option
@details_option
@format_option
def now(
    words: tuple[str, ...],
    agent: str | None,
    file: str | None,
    given: tuple[str, ...],
    ticked: tuple[str, ...],
    details: bool,
    form: str,
) -> None:
    """Measure the live session of this folder, ask what is left, and give the verdict. It only reads.

    Each of the WORDS is an answer, a tick box or the name of a move, as in the plugin.

    \b
    Examples:
      forkpoint now same pause
      forkpoint now --answer next=same --answer state=pause
    """
    from forkpoint_now.consultation import Consultation
    from forkpoint_now.finding import SESSION, find_session
    from forkpoint_now.in_agent import screen, take_words, words_of

    consultation, answers = Consultation(), dict(pairs(given, agent))
    wanted = answers.pop(SESSION, None)
    for question, answer in answers.items():
        consultation.answer(question, answer)
    consultation.tick(ticked)
    which = find_session(consultation, file, wanted)
    if which and can_ask(form):
        which = find_session(consultation, file, choose(which))
    if not which:
        take_words(consultation, list(words))
    state = consultation.as_data()
    if which:
        state |= {"question": which, "verdict": None, "address": None, "usual_move": None}
    if form == "json":
        click.echo(json.dumps(state, indent=2))
    elif which:
        click.echo(as_text(state, set(), details=details))
    elif words or (consultation.is_inside and not (given or ticked or can_ask(form))):
        options = {"agent": [agent], "session": [file], "answer": given, "save": ticked}
        kept = (f"--{name}={value}" for name, values in options.items() for value in values if value)
        typed = f"{'!' if consultation.is_inside else ''}forkpoint {shlex.join(['now', *kept])}"
        click.echo(screen(consultation, typed, words_of([*words, "details" if details else ""])))
    else:
        _consult(consultation, details=details, offer_ticks=not ticked)


def _consult(consultation: "Consultation", *, details: bool, offer_ticks: bool) -> None:
    """For someone who answers by number in a terminal, or with options."""
    from forkpoint_now import report

    if (state := consultation.as_data())["question"] or details:
        click.echo(f"{report.measured_text(state)}\n")
    if can_ask("text"):
        ask_the_rest(consultation, offer_ticks=offer_ticks)
        state = consultation.as_data()
    if state["verdict"] and not details:
        offers = report.offer_labels({} if can_ask("text") else consultation.offers())
        rows = [f"  {_option(word, consultation.question_of(word))} # {offers[word]}" for word in offers]
        click.echo(report.brief_verdict_text(state, rows, _bold))
    else:
        last = report.closing_text(state) if state["verdict"] else report.usual_text(state)
        click.echo("\n\n".join(filter(None, [as_text(state, consultation.ticked, details=details), last])))
