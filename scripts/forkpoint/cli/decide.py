"""`forkpoint decide`."""

import json
from pathlib import Path

import click

from forkpoint.cli import asking
from forkpoint.cli.common import format_option, project_option


@click.command()
@project_option
@click.option("--agent", metavar="ID", help="The agent that you use.")
@asking.answer_option
@asking.save_option
@format_option
def decide(root: Path, agent: str | None, given: tuple[str, ...], ticked: tuple[str, ...], form: str) -> None:
    """Walk the decision flow. Without a terminal it prints the next question and does not wait.

    \b
    Example:
      forkpoint decide --agent tool --answer next=undo --format json
    """
    from forkpoint.features.flow.dialogue import Dialogue

    dialogue = Dialogue.open(root)
    for question, answer in asking.pairs(given, agent):
        dialogue.answer(question, answer)
    dialogue.tick(ticked)
    if asking.can_ask(form):
        asking.ask_the_rest(dialogue, offer_ticks=not ticked)
    state = dialogue.as_data()
    click.echo(json.dumps(state, indent=2) if form == "json" else asking.as_text(state, dialogue.ticked))
