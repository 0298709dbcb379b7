"""Run the composite action's check step as a runner would."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.check.project import PAGE, docs
from tests.check.server import Reply

ACTION = Path(__file__).parents[2] / "action.yml"


@pytest.mark.parametrize(
    ("page", "strict", "fail_on", "status", "exits"),
    [
        (PAGE, "false", "stale", "ok", 0),
        (PAGE, "true", "never", "stale", 0),
        ("# Empty", "false", "stale", "stale", 1),
        (Reply(status=403), "false", "stale", "unknown", 0),
        (None, "false", "stale", "unknown", 3),
        (None, "false", "never", "unknown", 0),
        (Reply(status=403), "false", "unknown", "unknown", 3),
        (PAGE, "yes", "stale", None, 2),
    ],
)
def test_inputs_and_outputs(project, server, tmp_path, page, strict, fail_on, status, exits):
    """Without a page, no source can be read."""
    project.fact(docs(server.serve("/page", page or Reply(status=403))))
    project.links(server.serve("/other", PAGE if page else Reply(status=403)))
    project.write("forkpoint/bin/forkpoint", f'#!/bin/sh\nexec "{sys.executable}" -m forkpoint "$@"\n').chmod(
        0o755
    )
    summary, outputs = project.write("summary", ""), project.write("outputs", "")
    inputs = {"DIRECTORY": project.root, "STRICT": strict, "FAIL_ON": fail_on}
    runner = {"RUNNER_TEMP": tmp_path, "GITHUB_STEP_SUMMARY": summary, "GITHUB_OUTPUT": outputs}
    script = yaml.safe_load(ACTION.read_text())["runs"]["steps"][-1]["run"]

    done = subprocess.run(["bash", "-eo", "pipefail", "-c", script], env=os.environ | inputs | runner)

    given = dict(line.split("=", 1) for line in outputs.read_text().splitlines())
    assert (done.returncode, given.get("status")) == (exits, status)
    assert ("tool/limit" in summary.read_text()) == bool(status)
