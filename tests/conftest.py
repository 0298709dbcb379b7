"""Fixtures that tests of several parts share."""

import os
import signal

import pytest
from hypothesis import HealthCheck, settings
from platformdirs import user_cache_path

import tests.support.installers  # noqa: F401 (it notes the real environment first)
from tests.support.project import Project
from tests.support.published import publish

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


_KEPT = ("PATH", "LANG", "TMPDIR", "LD_LIBRARY_PATH", "CI", "CHROME_PATH", "PLAYWRIGHT_", "PYTEST_")
"""The variables, by how their names start, that say where this machine's programs are."""


@pytest.fixture(scope="session", autouse=True)
def scratch_home(tmp_path_factory):
    """No test, and nothing that one starts, sees the real home or environment."""
    with pytest.MonkeyPatch.context() as patch:
        if "PLAYWRIGHT_BROWSERS_PATH" not in os.environ:
            patch.setenv("PLAYWRIGHT_BROWSERS_PATH", str(user_cache_path("ms-playwright")))
        for name in [name for name in os.environ if not name.startswith(_KEPT)]:
            patch.delenv(name)
        patch.setenv("HOME", str(home := tmp_path_factory.mktemp("home")))
        yield home


@pytest.fixture(scope="session", autouse=True)
def working_ctrl_c():
    """A shell starts background jobs with Ctrl-C ignored, and the programs under test would inherit that."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def project(tmp_path):
    """A small guide to change and build."""
    return Project.small(tmp_path / "my guide")


@pytest.fixture(scope="session")
def published(tmp_path_factory):
    """Gives this repository's own site on an engine: built once, and served on loopback under a sub-path."""
    sites = {}

    def on(engine="mkdocs"):
        if engine not in sites:
            sites[engine] = publish(Project.own(tmp_path_factory.mktemp(engine)), engine)
        return sites[engine]

    yield on
    for site in sites.values():
        site.close()
