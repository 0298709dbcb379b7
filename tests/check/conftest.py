import os
from functools import partial

import pytest

from forkpoint.check.fetch import opening
from forkpoint.check.fetch.limits import Limits
from tests.check.project import Project
from tests.check.server import Server


@pytest.fixture
def server():
    with Server() as running:
        yield running


@pytest.fixture
def limits(monkeypatch):
    """Sets network limits for the commands, on top of waits short enough for a test."""

    def use(**changes):
        monkeypatch.setattr(opening, "Limits", partial(Limits, **{"backoff": 0.001, "interval": 0} | changes))

    return use


@pytest.fixture
def project(tmp_path, limits, monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    limits()
    return Project(tmp_path)
