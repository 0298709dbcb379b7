"""`forkpoint now`."""

import json

import click

from forkpoint.catalog.problems import ForkpointError
from forkpoint.cli import asking
from forkpoint.cli.common import format_option


@click.command()
@click.option(
    "--agent", metavar="ID", help="The agent that you use. By default, whichever has a session here."
)
@click.option("--session", "file", metavar="FILE", help="The session file to read, instead of finding one.")
@asking.answer_option
@asking.save_option
@format_option
def now(
    agent: str | None, file: str | None, given: tuple[str, ...], ticked: tuple[str, ...], form: str
) -> None:
    """Measure the live session of this folder, ask what is left, and give the verdict. It only reads.

    \b
    Example:
      forkpoint now --answer next=same --answer state=pause
    """
    from forkpoint.agents.reading import Unreadable
    from forkpoint.now.consultation import Consultation
    from forkpoint.now.finding import SESSION, find_session
    from forkpoint.now.report import closing_text, measured_text

    consultation, answers = Consultation(), dict(asking.pairs(given, agent))
    wanted = answers.pop(SESSION, None)
    for question, answer in answers.items():
        consultation.answer(question, answer)
    consultation.tick(ticked)
    try:
        which = find_session(consultation, file, wanted)
        if which and asking.can_ask(form):
            which = find_session(consultation, file, asking.choose(which))
    except Unreadable as error:
        raise ForkpointError(str(error)) from None

    state = consultation.as_data()
    if which:
        state |= {"question": which, "verdict": None, "address": None, "usual_move": None}
    if form == "json":
        click.echo(json.dumps(state, indent=2))
        return
    if not which:
        click.echo(f"{measured_text(state)}\n")
    if asking.can_ask(form):
        asking.ask_the_rest(consultation, offer_ticks=not ticked)
        state = consultation.as_data()
    click.echo("\n\n".join(filter(None, [asking.as_text(state, consultation.ticked), closing_text(state)])))
