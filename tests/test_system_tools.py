"""`make test` on other people's machines, played by stand-ins for their programs."""

import shutil
import subprocess
import sys

import pytest

from tests.support.project import REPOSITORY

STUB = "echo 'This command requires the chromium snap to be installed.' >&2; exit 1"


@pytest.fixture
def machine(tmp_path):
    """Runs the script with only the given programs. Gives its result and what it asked to have installed."""
    log = tmp_path / "log"
    log.touch()
    install = f'echo "apt $4" >> "{log}"; ln -s "{tmp_path}/true" "{tmp_path}/$4"'
    for name in ("env", "grep", "ln", "true"):
        (tmp_path / name).symlink_to(shutil.which(name))

    def run(**programs):
        usual = {
            "npm": "true",
            "bwrap": "true",
            "rg": "true",
            "apt_get": f'[ "$1" = update ] || {{ {install}; }}',
            "apt_cache": "true",
            "python": f'[ "$1" = -m ] || exec "{sys.executable}" "$@"; shift; echo "$*" >> "{log}"',
        }
        for name, body in (usual | programs).items():
            if body:
                path = tmp_path / name.replace("_", "-")
                path.write_text(f"#!/bin/sh\n{body}\n")
                path.chmod(0o755)
        result = subprocess.run(
            ["/bin/sh", "scripts/install-system-tools.sh"],
            cwd=REPOSITORY,
            env={"PATH": str(tmp_path), "VENV_PYTHON": str(tmp_path / "python")},
            capture_output=True,
            text=True,
        )
        return result, log.read_text().splitlines()

    return run


@pytest.mark.parametrize(
    ("programs", "installed"),
    [
        ({"id": "echo 1000", "chromium": "echo Chromium 150.0"}, []),
        (
            {"id": "echo 0", "apt_cache": "echo 'Package: chromium'", "bwrap": None},
            ["apt bubblewrap", "apt chromium"],
        ),
        (
            {"id": "echo 1000", "sudo": 'shift; exec "$@"', "chromium_browser": STUB},
            ["playwright install --with-deps chromium"],
        ),
        ({"id": "echo 1000", "chromium": "echo Chromium 150.0 snap"}, ["playwright install chromium"]),
        ({"id": "echo 1000", "sudo": "exit 1", "bwrap": None}, ["playwright install chromium"]),
    ],
    ids=["all there", "root on Debian", "sudo on Ubuntu", "a snap and no sudo", "sudo wants a password"],
)
def test_it_installs_what_is_missing_by_the_means_at_hand(machine, programs, installed):
    result, asked = machine(**programs)
    assert result.returncode == 0, result.stderr
    assert asked == installed


def test_it_says_what_to_do_if_npm_cannot_be_had(machine):
    result, asked = machine(id="echo 1000", npm=None)
    assert (result.returncode, asked) == (1, [])
    assert "Install Node.js" in result.stderr
