"""What blocks are built from: the catalog, and how far each fact can be trusted."""

import posixpath
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.lock import Lock
from forkpoint.catalog.models.facts import agent_of
from forkpoint.catalog.pages import Call, PageContents
from forkpoint.catalog.problems import Problem
from forkpoint.catalog.standing import LatestCheck, Standings
from forkpoint.site.feature import Feature, Signature
from forkpoint.site.identity import Identity
from forkpoint.site.render.addresses import Addresses
from forkpoint.site.render.fragments import Content, Fragment, inline
from forkpoint.site.wording import PLACEHOLDER, WORDING, default_wording

if TYPE_CHECKING:
    # It needs MkDocs, which `check` and `decide` do not load with the features.
    from forkpoint.site.docs_folder import AuthoredPage, DocsFolder


_Made = TypeVar("_Made")


@dataclass(frozen=True)
class BuiltPage:
    name: str
    """Its path in the docs folder."""
    url: str
    """From the site's root."""
    title: str
    description: str | None
    keywords: Sequence[str]
    html: str
    """Its content, without the theme's frame."""
    outline: str
    """The same with a token for each call and each linked term. The mirror is made from it."""
    calls: dict[int, Call]
    """By the number in the token."""
    assets: list[str] | None
    """None for a page that has nothing of ours on it."""
    contents: PageContents | None = None
    """None for a page that a feature generated."""
    mirror: str = ""
    edition: str = ""
    """The folder of its language, such as `fr/`, unless that is the site's main one."""

    @property
    def is_generated(self) -> bool:
        return self.contents is None


@dataclass
class Guide:
    catalog: Catalog
    lock: Lock
    site: Identity
    registered: Sequence[Feature]
    """Every feature, whether or not the project has it."""
    docs: "DocsFolder"
    problems: list[Problem]
    """In the data and the lock. While there are any, no block can be built."""
    check: LatestCheck = field(default_factory=LatestCheck)
    published: dict[str, BuiltPage] = field(default_factory=dict)
    """By name, which starts with the folder of its edition. It is complete only when outputs are made."""
    _fragments: dict[Call, Fragment] = field(default_factory=dict)
    _made: dict[Callable[["Guide"], Any], Any] = field(default_factory=dict)

    @cached_property
    def features(self) -> list[Feature]:
        """The features that the project has."""
        return [feature for feature in self.registered if feature.is_in(self.catalog)]

    @cached_property
    def calls(self) -> dict[str, Signature]:
        return {name: call for feature in self.registered for name, call in feature.calls.items()}

    @cached_property
    def default_wording(self) -> dict[str, str]:
        return default_wording(feature.folder for feature in self.registered)

    def say(self, key: str, /, **values: object) -> str:
        """A phrase in the project's wording, with its values filled in."""
        return PLACEHOLDER.sub(lambda name: str(values[name[1]]), self.wording(key))

    def phrase(self, key: str, /, **values: Content) -> Fragment:
        """As `say`, where a value is a link or other markup."""
        parts = PLACEHOLDER.split(self.wording(key))
        return inline(*(values[part] if n % 2 else part for n, part in enumerate(parts)), between="")

    def wording(self, key: str) -> str:
        return self.catalog[WORDING].get(key) or self.default_wording[key]

    def once(self, make: Callable[["Guide"], _Made]) -> _Made:
        """`make(guide)`, worked out the first time that it is asked for."""
        if make not in self._made:
            self._made[make] = make(self)
        return cast(_Made, self._made[make])

    def make(self, call: Call) -> Fragment:
        """What a call gives. It is the same on every page, so it is built once."""
        if call not in self._fragments:
            self._fragments[call] = self.calls[call.name].build(self, *call.arguments)
        return self._fragments[call]

    def home(self, call: str) -> str | None:
        """The first page that makes a call, which is written like `glossary` or `facts tool`."""
        return self.docs.home(call)

    @property
    def pages(self) -> dict[str, "AuthoredPage"]:
        """The authored pages that are published. Blocks use their `title` and `meta`."""
        return self.docs.pages

    @property
    def files(self) -> dict[str, Path]:
        return self.docs.files

    @cached_property
    def generated(self) -> list[str]:
        """The names of the pages that features add."""
        return [name for feature in self.features for name in feature.page_names(self.catalog)]

    @cached_property
    def addresses(self) -> Addresses:
        return Addresses(self.docs.urls(self.generated), self.site.url, self.site.mirrors)

    @cached_property
    def names(self) -> dict[str, Collection[str]]:
        """What the arguments of calls can name, by kind."""
        folders = set(map(posixpath.dirname, self.pages))
        names: dict[str, Collection[str]] = {"experiment": (), "file": self.files, "folder": folders}
        for feature in self.registered:
            names |= feature.ids(self.catalog)
        return names | self.catalog.known.ids

    def agent_name(self, agent: str) -> str:
        return self.catalog.agents[agent].name

    def agent_names(self, agents: Iterable[str]) -> str:
        return ", ".join(map(self.agent_name, agents))

    def owner(self, fact_id: str) -> str:
        """The name of the agent that the fact is about."""
        return self.agent_name(agent_of(fact_id))

    @cached_property
    def standings(self) -> Standings:
        return Standings(self.catalog, self.lock, self.check)
