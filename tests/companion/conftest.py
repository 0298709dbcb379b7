"""Readers of session files run only as a process with an empty environment and a scratch home."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from scripts.bench import now_workload as workload


@dataclass
class Desk:
    """A home, and a project in it."""

    home: Path
    project: Path

    def environment(self, **more):
        return {"HOME": str(self.home), "PATH": f"{Path(sys.executable).parent}:{os.defpath}", **more}

    def session(self, agent, *sizes, id=workload.SESSION_ID, seconds_ago=0, **about):
        file = workload.start(agent, self.home, self.project, id, **about)
        for number, tokens in enumerate(sizes, start=1):
            workload.append(file, workload.turn(agent, number, tokens, self.project, seconds_ago))
        return file

    def run(self, *arguments, cwd=None, **environment):
        return subprocess.run(
            [sys.executable, "-m", "forkpoint", "now", *map(str, arguments)],
            cwd=cwd or self.project,
            env=self.environment(**environment),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=60,
            check=False,
        )

    def now(self, *arguments, **options):
        done = self.run("--format", "json", *arguments, **options)
        assert (done.returncode, done.stderr) == (0, "")
        return json.loads(done.stdout)

    def git(self, *arguments):
        subprocess.run(["git", *arguments], cwd=self.project, env=self.environment(), check=True)

    def snapshot(self):
        return {path: path.read_bytes() for path in self.home.rglob("*") if path.is_file()}


@pytest.fixture
def desk(tmp_path):
    project = tmp_path.resolve() / "my home" / "café"
    project.mkdir(parents=True)
    return Desk(project.parent, project)
