"""`forkpoint add`."""

import shlex
import signal
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING, Any, NoReturn

import click

from forkpoint.catalog.files import DATA
from forkpoint.catalog.problems import ForkpointError, ProjectError, harmless
from forkpoint.cli.check import from_option, same_options, timeout_option
from forkpoint.cli.common import EXIT_STALE, EXIT_TERMINATED, EXIT_UNKNOWN, project_option

if TYPE_CHECKING:
    from forkpoint.catalog.catalog import Catalog
    from forkpoint.check.accepting.records import Refusal
    from forkpoint.check.adding.draft import Draft

_MOST_OTHERS = 3
_CALLS = """\
Paste one of these into a page:

  {{{{ fact("{fact_id}") }}}}       shows the claim and its source
  {{{{ rests_on("{fact_id}") }}}}   shows nothing: put it after a sentence of your own"""


class _TakesWords(click.Command):
    """The words to find are often a program's flags, which look like options of ours."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except click.NoSuchOption as error:
            message = f"{error.format_message()} If it is a word to find, put -- before the words."
            raise click.UsageError(message, ctx) from None


def _as_text(_: click.Context, __: click.Parameter, typed: Any) -> Any:
    from forkpoint.catalog.models.fields import clean_text

    try:
        if isinstance(typed, tuple):
            return [clean_text(words) for words in typed]
        return typed if typed is None else clean_text(typed)
    except ValueError:
        raise click.BadParameter("It is empty, or holds a control character. Type plain words.") from None


def _as_url(_: click.Context, __: click.Parameter, typed: str) -> str:
    from forkpoint.catalog.models.fields import clean_url

    try:
        return clean_url(typed)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


@click.command(cls=_TakesWords)
@click.argument("name", metavar="ID")
@click.argument("url", callback=_as_url)
@click.argument("words", nargs=-1, required=True, callback=_as_text)
@project_option
@click.option(
    "--claim", metavar="TEXT", callback=_as_text, help="What you say. By default, the passage in quotes."
)
@from_option
@timeout_option
def add(
    name: str,
    url: str,
    words: list[str],
    root: Path,
    claim: str | None,
    folders: tuple[Path, ...],
    seconds: int,
) -> None:
    """Watch a claim: find its words on a page, write the fact and accept it.

    \b
    Example:
      forkpoint add tool/size https://example.org/tinbarrow/manual "at most 500 MB" --from saved-copies

    ID is PRODUCT/NAME, or a name alone. It needs no project, and asks nothing without a terminal.

    Exit codes: 0 added; 1 the words are not there; 2 bad usage or bad data; 3 the page could not be read.
    Only 0 writes anything.
    """
    from forkpoint.catalog.lock import read_lock
    from forkpoint.check.accepting.records import Refusal
    from forkpoint.check.adding.draft import Draft
    from forkpoint.check.adding.into_project import write
    from forkpoint.check.adding.naming import new_fact_id
    from forkpoint.check.adding.on_its_page import find, other_passages, review_draft
    from forkpoint.check.fetch.opening import open_fetcher
    from forkpoint.check.reports.receipts import receipt
    from forkpoint.check.sources import Sources
    from forkpoint.starter.existing_site import steps_to_a_site

    before = _project_so_far(root)
    draft = Draft(new_fact_id(before, name, url), url, words, claim)
    steps, load = steps_to_a_site(root), partial(_load_with, before)
    sources = Sources(load(draft), read_lock(root), open_fetcher(folders, seconds))
    review = partial(review_draft, sources, load)

    if isinstance(found := find(draft, review), Refusal):
        _refuse(found, is_offline=sources.fetcher.offline)
    can_ask = sys.stdin.isatty() and sys.stdout.isatty()
    draft = _ask_for_claim(found) if can_ask and not claim else found
    # The claim and the release are part of what is accepted, and the claim chooses between passages.
    if isinstance(acceptance := review(draft), Refusal):
        _refuse(acceptance)
    others = list(_of_others(other_passages(sources, draft, acceptance)))
    if can_ask and others:
        click.echo("\n".join([receipt(acceptance, dry_run=True), *others]))
        if not click.confirm("Is the evidence the passage that you mean?", default=True):
            raise ForkpointError("Nothing was written. Give more of its words, or its section's #anchor.")
    # By default this signal ends Python at once, which would leave the fact half added.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(EXIT_TERMINATED))
    written = write(sources, draft, acceptance)

    click.echo("\n".join([receipt(acceptance), *others]))
    for paragraph in _what_next(draft, written, bool(others), steps, same_options(root, folders)):
        click.echo(f"\n{paragraph}")


def _project_so_far(root: Path) -> "Catalog":
    """Its faults wait until the draft is in it, since they may be references to the new fact."""
    from forkpoint.catalog.load import empty
    from forkpoint.registry import FEATURES
    from forkpoint.site.feature import data_kinds, inspect_project
    from forkpoint.site.settings import settings_files

    if any((root / DATA).glob("agents.y*ml")):
        return inspect_project(root, FEATURES)
    for folder in (root, *root.parents):
        is_part = folder.name == DATA or (folder.name == "docs" and settings_files(folder.parent))
        if is_part and not settings_files(root):
            raise ForkpointError(f"This folder is inside a project. Run the command in {folder.parent}.")
    return empty(root, data_kinds(FEATURES))


def _load_with(before: "Catalog", draft: "Draft") -> "Catalog":
    from forkpoint.registry import FEATURES
    from forkpoint.site.feature import inspect_project

    catalog = inspect_project(before.root, FEATURES, drafts=draft.files(before.root))
    if set(catalog.problems) - set(before.problems):
        errors = ProjectError(*catalog.problems)
        raise ForkpointError(
            f"{errors}\nNothing was written: {draft.fact_id} would leave the project with these."
        )
    if catalog.problems:
        raise ProjectError(*catalog.problems)
    return catalog


def _refuse(refusal: "Refusal", *, is_offline: bool = False) -> NoReturn:
    from forkpoint.check.reports.details import OFFLINE, shown_by
    from forkpoint.check.reports.terminal import detail_lines

    reason = refusal.reasons[0]
    lines = [harmless(f"{reason.url}: {reason.message}"), *detail_lines(shown_by(reason))]
    click.echo("\n".join([*lines, *[OFFLINE] * is_offline, "Nothing was written."]), err=True)
    raise SystemExit(EXIT_UNKNOWN if reason.status == "unknown" else EXIT_STALE)


def _of_others(passages: Sequence[str]) -> Iterator[str]:
    yield from (f"  Also has the words: {harmless(shorten(text, 200))}" for text in passages[:_MOST_OTHERS])
    if rest := passages[_MOST_OTHERS:]:
        yield f"  Also has the words: {len(rest):,} more"


def _ask_for_claim(draft: "Draft") -> "Draft":
    from forkpoint.catalog.models.fields import clean_text

    click.echo(f"Found: {harmless(draft.passage)}")
    typed = click.prompt("Your claim, or Enter to quote the passage", "", show_default=False).strip()
    return replace(draft, claim=clean_text(harmless(typed)) if typed else None)


def _what_next(
    draft: "Draft", written: Sequence[str], has_others: bool, steps: Sequence[str], options: Sequence[str]
) -> Iterator[str]:
    def command(*arguments: str) -> str:
        return shlex.join(["forkpoint", *arguments, *options])

    notes = [f"Wrote {draft.file}."]
    if written[1:]:
        notes.append(f"Added the product '{draft.fact_id.partition('/')[0]}' to {written[0]}.")
    if has_others:
        notes.append(
            "If you meant another passage, delete the fact's file and give more words, or an #anchor."
        )
    if not draft.claim:
        notes.append("With no --claim, the fact quotes the source's own words, in quotation marks.")
        notes.append(f"To use yours, edit its 'text' and run: {command('accept', draft.fact_id)}")
    yield "\n".join(notes)
    yield from steps
    yield _CALLS.format(fact_id=draft.fact_id)
    yield f"To see whether the source has changed, run: {command('check')}"
