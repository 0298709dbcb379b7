"""What is asked of a source of releases, and what such a source must have."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Protocol

from forkpoint.catalog.models.agents import Agent
from forkpoint.check.fetch.fetcher import Fetcher, Miss, document_of
from forkpoint.check.fetch.github import machine_readable
from forkpoint.check.fetch.lists import paged
from forkpoint.check.pages import FetchedPage, open_page
from forkpoint.check.releases.history import History

REGISTRY_SECONDS = 20


@dataclass(frozen=True)
class Inquiry:
    agent: Agent
    fetcher: Fetcher
    back_to: str | None
    """The oldest release whose notes are needed."""
    root: Path | None = None
    """The project's folder, whose .npmrc may choose the registry."""

    @property
    def address(self) -> str:
        return changelog_address(self.agent)

    @cached_property
    def changelog(self) -> FetchedPage | Miss:
        return open_page(self.address, next(paged(self.fetcher, self.address, 1)))


class ReleaseSource(Protocol):
    """A module that has these is a source. `sources.py` lists them."""

    KEY: str
    """The key of agents.yml that calls for it."""

    def serves(self, inquiry: Inquiry) -> bool:
        """Whether it can answer. Of the sources with one key, the first that can is asked."""

    def read(self, inquiry: Inquiry) -> History | Miss: ...


def changelog_address(agent: Agent) -> str:
    return machine_readable(document_of(agent.changelog or ""))
