"""The latest release of a Python package, asked through pip so that the user's own index is used."""

import re
import sys
from importlib.util import find_spec

from forkpoint import clients
from forkpoint.catalog.versions import PATTERN
from forkpoint.check.fetch.fetcher import Miss
from forkpoint.check.releases.history import History, Release
from forkpoint.check.releases.inquiry import REGISTRY_SECONDS, Inquiry

KEY = "pypi"

_OPTIONS = [
    "--ignore-requires-python",  # The latest release may need a newer Python than ours.
    "--no-cache-dir",
    "--no-input",
    "--retries=0",
    "--disable-pip-version-check",
]
_LATEST = re.compile(rf"^\S+ \(({PATTERN})\)$", re.MULTILINE)


def serves(inquiry: Inquiry) -> bool:
    return bool(inquiry.agent.pypi and inquiry.fetcher.live)


def read(inquiry: Inquiry) -> History | Miss:
    # -P keeps a file named pip.py in the project from being run.
    pip = [sys.executable, "-P", "-m", "pip"] if find_spec("pip") else ["pip"]
    command = [*pip, "index", "versions", str(inquiry.agent.pypi), *_OPTIONS]
    try:
        _, output = clients.run_client("pip", command, REGISTRY_SECONDS)
    except clients.NoAnswer as error:
        return Miss(str(error))
    if latest := _LATEST.search(output.replace("\r", "")):
        return History([Release(latest[1])])
    return Miss(f"pip found no release of {inquiry.agent.pypi}")
