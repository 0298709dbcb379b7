"""Choose between saved copies and the web."""

import datetime
from collections.abc import Sequence
from pathlib import Path

from forkpoint.check.fetch.fetcher import Fetcher
from forkpoint.check.fetch.github import api_headers
from forkpoint.check.fetch.limits import Limits


def open_fetcher(folders: Sequence[Path], seconds: float) -> Fetcher:
    """Each kind imports only what it needs, since start-up time counts."""
    if folders:
        from forkpoint.check.fetch.saved_copies import Saved

        return Saved(folders)

    from forkpoint.check.fetch.web import Web

    return Web(datetime.datetime.now(datetime.UTC).date(), Limits(run=seconds), api_headers())
