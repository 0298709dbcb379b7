"""Run a hook as the agent does: by the command in its settings file, with the event on stdin."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.project import REPOSITORY

RECIPES = REPOSITORY / "docs" / "recipes"


@pytest.fixture
def home(tmp_path):
    folder = tmp_path / "my home"
    shutil.copytree(RECIPES, folder / ".claude" / "hooks")
    return folder


@pytest.fixture
def hook(home):
    def run(name, event=b"{}", **environment):
        (groups,) = json.loads((RECIPES / f"{name}.json").read_text())["hooks"].values()
        path = os.pathsep.join([str(Path(sys.executable).parent), os.defpath])
        return subprocess.run(
            groups[0]["hooks"][0]["command"],
            shell=True,
            input=event,
            capture_output=True,
            cwd=home,
            env={"HOME": str(home), "PATH": path, **environment},
            timeout=60,
            check=False,
        )

    return run
