"""The sources of releases, and asking them."""

from forkpoint.check.fetch.fetcher import Miss, or_miss
from forkpoint.check.releases import changelog, feed, github, npm, pypi
from forkpoint.check.releases.history import History
from forkpoint.check.releases.inquiry import Inquiry, ReleaseSource
from forkpoint.check.releases.titles import SeveralProducts
from forkpoint.documents.structure import Unreadable

NOTES = "changelog"
"""The key whose sources have notes. The others are registries, which tell only the latest release."""

SOURCES: tuple[ReleaseSource, ...] = (github, feed, changelog, npm, pypi)
REGISTRIES = tuple(source.KEY for source in SOURCES if source.KEY != NOTES)


def ask(key: str, inquiry: Inquiry) -> History | Miss | None:
    """None if no source with this key serves the agent."""
    answers = (source.read(inquiry) for source in SOURCES if key == source.KEY and source.serves(inquiry))
    history = or_miss(lambda: next(answers, None), SeveralProducts, Unreadable)
    if isinstance(history, History) and not any(release.version for release in history.releases):
        return Miss("no release was recognised in it")
    return history
