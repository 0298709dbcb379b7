"""The latest release of an npm package."""

from forkpoint import clients
from forkpoint.catalog.versions import clean_version
from forkpoint.check.fetch.copies import Miss
from forkpoint.check.releases.model import REGISTRY_SECONDS, History, Question, Release

KEY = "npm"


def serves(question: Question) -> bool:
    return bool(question.agent.npm and question.fetcher.live)


def read(question: Question) -> History | Miss:
    arguments = ["view", str(question.agent.npm), "dist-tags.latest", "--fetch-retries=0"]
    try:
        return History([Release(clean_version(str(clients.npm(arguments, REGISTRY_SECONDS, question.root))))])
    except clients.NoAnswer as error:
        return Miss(str(error))
    except ValueError:
        return Miss("npm named no release")
