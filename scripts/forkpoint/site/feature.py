"""What a feature declares: its data, lint, calls, pages, files and assets."""

import datetime
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from forkpoint.catalog import load
from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.kinds import DataKind
from forkpoint.catalog.pages import Call, PageContents
from forkpoint.catalog.problems import Problem
from forkpoint.site.render.fragments import Fragment, heading, stack
from forkpoint.site.wording import WORDING, default_wording, wording_problems

if TYPE_CHECKING:
    from forkpoint.check.checking import Checked
    from forkpoint.site.guide import Guide


@dataclass(frozen=True)
class Signature:
    """A call that a page may make."""

    build: Callable[..., Fragment]
    """Takes the guide, and then the call's arguments."""
    kinds: tuple[str, ...] = ()
    """What each argument names, such as `fact`. `text` is free."""
    optional: int = 0
    repeats: bool = False
    """The last argument may be given any number of times."""
    inline: bool = False
    """Other calls give a block, and stand in a paragraph of their own."""
    is_unseen: bool = False
    """It only notes what the page depends on. The page is as it would be without it."""
    is_prose: bool = False
    """Whether terms are linked in what it gives, as they are in the author's own words."""
    assets: tuple[str, ...] = ()
    """The scripts and style sheets, by file name, that a page with this call loads."""
    needs: DataKind[Any] | None = None
    """The data without which the call is an error."""
    fault: Callable[..., str | None] | None = None
    """Takes what `build` takes, and says what else is wrong. The data may have errors of its own."""


@dataclass(frozen=True)
class GeneratedPage:
    name: str
    """The path that it would have in the docs folder."""
    title: str
    description: str
    body: Fragment
    keywords: Sequence[str] = ()
    assets: tuple[str, ...] = ()

    @property
    def content(self) -> Fragment:
        # Without an id, Material's search takes the title for the start of the text.
        title = Fragment(heading(1, self.title, id="fp-title").html, heading(1, self.title).md)
        return stack(title, self.body)


@dataclass(frozen=True)
class Mention:
    """Words in prose that stand for a call whose last argument they are."""

    start: int
    end: int
    call: str
    id: str


@dataclass(frozen=True)
class CardRun:
    """Whether a card worked when it was last played, and whether it is still the same card."""

    action: str
    agent: str
    state: Literal["worked", "broken", "edited", "unplayed"]
    release: str | None = None
    """The release that broke it, or else the oldest that any of its cases last ran on."""
    date: datetime.date | None = None
    faults: tuple[str, ...] = ()


FindMentions = Callable[[str], Iterable[Mention]]


def _nothing(*_: object) -> tuple[()]:
    return ()


@dataclass(frozen=True)
class Feature:
    """Everything but the folder is optional."""

    folder: Path
    """Its `assets/` are published, and its `wording.yml` holds the words that it shows."""
    data: Sequence[DataKind[Any]] = ()
    calls: Mapping[str, Signature] = field(default_factory=dict)
    lint: Callable[[Catalog], Iterable[Problem]] = _nothing
    """Faults in its data that no single field shows."""
    page_lint: Callable[["Guide", Sequence[PageContents]], Iterable[Problem]] = _nothing
    """Faults in the pages. The data may have errors of its own."""
    warnings: Callable[["Guide", Sequence[PageContents]], Iterable[Problem]] = _nothing
    """What only `forkpoint lint` reports, once the pages have been read."""
    findings: Callable[["Checked"], object] = _nothing
    """Adds to the report of `forkpoint check`."""
    ids: Callable[[Catalog], Mapping[str, Collection[str]]] = lambda _: {}
    """More things that a call's arguments can name, by kind."""
    page_names: Callable[[Catalog], Iterable[str]] = _nothing
    """The names of its pages, which links are checked against even while the data has errors."""
    pages: Callable[["Guide"], Iterable[GeneratedPage]] = _nothing
    outputs: Callable[["Guide"], Mapping[str, str]] = lambda _: {}
    """Text files by their path on the site. The addresses in them are filled in as they are written."""
    index: Callable[["Guide"], Mapping[str, Mapping[str, str]]] = lambda _: {}
    """Sections that open `llms.txt`, by heading. Each has the titles of some of its outputs, by path."""
    mentions: Callable[["Guide", str], FindMentions | None] = lambda *_: None
    """For a page, how to find words to link in its prose. Only the first mention of each id is linked."""
    mirror_notes: Callable[["Guide", Sequence[Call]], Fragment | None] = lambda *_: None
    """What to add to the mirror of a page with these calls."""
    card_runs: Callable[[Catalog, str, str], Iterable[CardRun]] = _nothing
    """For an action and an agent, how that card did in the real program. Nothing if it is not played."""
    always: bool = False
    """Whether a project with none of its data has the feature too."""

    def is_in(self, catalog: Catalog) -> bool:
        """A project that does not have the feature gets none of its pages, outputs or assets."""
        return self.always or any(map(catalog.has, self.data))


def data_kinds(features: Sequence[Feature]) -> list[DataKind[Any]]:
    return [*(kind for feature in features for kind in feature.data), WORDING]


def inspect_project(
    root: Path,
    features: Sequence[Feature],
    *,
    pages: Collection[str] | None = None,
    needs_glossary: bool = False,
    drafts: load.Drafts | None = None,
) -> Catalog:
    """As much of the catalog as can be read, with the features' data and what their lint finds in it."""

    def wording_lint(catalog: Catalog) -> Iterable[Problem]:
        folders = (feature.folder for feature in features)
        return wording_problems(catalog, default_wording(folders)) if catalog[WORDING] else ()

    lints = [*(feature.lint for feature in features), wording_lint]
    return load.inspect(
        root, data_kinds(features), lints, pages=pages, needs_glossary=needs_glossary, drafts=drafts
    )


def card_runs(features: Sequence[Feature], catalog: Catalog, action_id: str, agent: str) -> list[CardRun]:
    return [run for feature in features for run in feature.card_runs(catalog, action_id, agent)]
