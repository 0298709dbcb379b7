"""What blocks are built from: the catalog, and how far each fact can be trusted."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar, cast

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.files import listed
from forkpoint.catalog.lock import Lock
from forkpoint.catalog.models.facts import agent_of
from forkpoint.catalog.pages import Call, Page
from forkpoint.catalog.standing import LatestCheck, Standings
from forkpoint.site.feature import Feature, Signature
from forkpoint.site.identity import Identity
from forkpoint.site.render.fragments import Content, Fragment, inline
from forkpoint.site.wording import PLACEHOLDER, WORDING, default_wording

_Made = TypeVar("_Made")


@dataclass(frozen=True)
class PublishedPage:
    name: str
    """Its path in the docs folder."""
    url: str
    """From the site's root."""
    title: str
    description: str | None
    keywords: Sequence[str]
    html: str
    """Its content, without the theme's frame."""
    is_generated: bool


@dataclass
class Guide:
    catalog: Catalog
    lock: Lock
    site: Identity
    registered: Sequence[Feature]
    """Every feature, whether or not the project has it."""
    check: LatestCheck = field(default_factory=LatestCheck)
    built: dict[Call, Fragment] = field(default_factory=dict)
    """Calls already made."""
    published: dict[str, PublishedPage] = field(default_factory=dict)
    """By name. It is complete only when outputs are made."""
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

    def home(self, call: str) -> str | None:
        """The first page that makes a call, which is written like `glossary` or `facts tool`."""
        return self._homes.get(call)

    @cached_property
    def _homes(self) -> dict[str, str]:
        pages = reversed(self.catalog.pages.items())
        return {" ".join((c.name, *c.arguments)): name for name, page in pages for c, _ in page.calls}

    @cached_property
    def pages(self) -> dict[str, Page]:
        """The authored pages that are published. Blocks use their `title` and `meta`."""
        assert self.catalog.settings
        return {
            name: page
            for name, page in self.catalog.pages.items()
            if self.catalog.settings.is_published(name)
        }

    @cached_property
    def nav(self) -> list[str]:
        """The entries of the navigation, in order."""
        assert self.catalog.settings
        return list(self.catalog.settings.nav())

    @cached_property
    def files(self) -> dict[str, Path]:
        """The files of the docs folder that are not pages, by their path in it."""
        assert self.catalog.settings
        docs = self.catalog.settings.docs
        return {
            path.relative_to(docs).as_posix(): path for path in listed(docs) if path.suffix.lower() != ".md"
        }

    def agent_name(self, agent: str) -> str:
        return self.catalog.agents[agent].name

    def owner(self, fact_id: str) -> str:
        """The name of the agent that the fact is about."""
        return self.agent_name(agent_of(fact_id))

    @cached_property
    def standings(self) -> Standings:
        return Standings(self.catalog, self.lock, self.check)
