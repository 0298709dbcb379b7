"""The latest release of an npm package."""

from forkpoint import clients
from forkpoint.catalog.versions import clean_version
from forkpoint.check.fetch.fetcher import Miss
from forkpoint.check.releases.history import History, Release
from forkpoint.check.releases.inquiry import REGISTRY_SECONDS, Inquiry

KEY = "npm"


def serves(inquiry: Inquiry) -> bool:
    return bool(inquiry.agent.npm and inquiry.fetcher.live)


def read(inquiry: Inquiry) -> History | Miss:
    arguments = ["view", str(inquiry.agent.npm), "dist-tags.latest", "--fetch-retries=0"]
    try:
        return History([Release(clean_version(str(clients.npm(arguments, REGISTRY_SECONDS, inquiry.root))))])
    except clients.NoAnswer as error:
        return Miss(str(error))
    except ValueError:
        return Miss("npm named no release")
