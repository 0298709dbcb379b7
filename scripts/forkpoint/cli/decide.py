"""`forkpoint decide`."""

import sys
from pathlib import Path

import click

from forkpoint.cli.common import project_option


@click.command()
@project_option
@click.option("--agent", metavar="ID", help="The agent that you use.")
@click.option(
    "--answer", "given", metavar="QUESTION=ANSWER", multiple=True, help="An answer. Repeat it for more."
)
@click.option(
    "--save",
    "ticked",
    metavar="STEP",
    multiple=True,
    help="A tick box of the card that is true. Repeat it for more.",
)
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "json"]),
    default="text",
    show_default=True,
    help="How to print.",
)
def decide(root: Path, agent: str | None, given: tuple[str, ...], ticked: tuple[str, ...], form: str) -> None:
    """Walk the decision flow. Without a terminal it prints the next question and does not wait.

    \b
    Example:
      forkpoint decide --agent tool --answer next=undo --format json
    """
    from forkpoint.features.flow.dialogue import Dialogue
    from forkpoint.features.flow.terminal import as_json, as_text, prompt

    dialogue = Dialogue.open(root)
    for pair in (*given, *([f"agent={agent}"] if agent else [])):
        question, is_pair, answer = pair.partition("=")
        if not is_pair:
            raise click.BadParameter(f"Write '{pair}' as QUESTION=ANSWER.", param_hint="--answer")
        dialogue.answer(question.strip(), answer.strip())
    dialogue.tick(ticked)
    if form == "text" and sys.stdin.isatty() and sys.stdout.isatty():
        prompt(dialogue)
    state = dialogue.state()
    click.echo(as_json(dialogue, state) if form == "json" else as_text(dialogue, state))
