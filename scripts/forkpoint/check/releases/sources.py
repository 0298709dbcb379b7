"""The sources of releases, and asking them."""

from forkpoint.check.fetch.fetcher import Miss
from forkpoint.check.releases import changelog, feed, github, npm, pypi
from forkpoint.check.releases.history import History, Inquiry, ReleaseSource
from forkpoint.check.releases.titles import SeveralProducts
from forkpoint.documents.structure import Unreadable

NOTES = "changelog"
"""The key whose sources have notes. The others are registries, which tell only the latest release."""

SOURCES: tuple[ReleaseSource, ...] = (github, feed, changelog, npm, pypi)
REGISTRIES = tuple(source.KEY for source in SOURCES if source.KEY != NOTES)


def ask(key: str, inquiry: Inquiry) -> History | Miss | None:
    """None if no source with this key serves the agent."""
    try:
        source = next((each for each in SOURCES if key == each.KEY and each.serves(inquiry)), None)
        history = source.read(inquiry) if source else None
    except (SeveralProducts, Unreadable) as error:
        return Miss(str(error))
    except Exception as error:  # noqa: BLE001 - one bad source must not end the run
        return Miss.of(error)
    if isinstance(history, History) and not any(release.version for release in history.releases):
        return Miss("no release was recognised in it")
    return history
