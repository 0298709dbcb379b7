"""A project with one experiment, a fake npm on the PATH and a cache of its own."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path
from textwrap import dedent, indent

import pytest
import yaml

from forkpoint.catalog.problems import ForkpointError
from forkpoint.probe.sandbox import require_sandbox
from tests.support.project import Project


class Lab(Project):
    @property
    def registry(self):
        return self.root.parent / "registry.json"

    def publish(self, releases):
        """Each release with how its fake agent behaves. With none, npm is offline."""
        self.registry.write_text(json.dumps(releases))

    def npm_calls(self, verb):
        log = self.registry.with_suffix(".log")
        return (
            [line for line in log.read_text().splitlines() if line.startswith(verb)] if log.exists() else []
        )

    def experiment(self, name, body, agents="claude-code", extra=""):
        self.write(
            f"decision_data/experiments/{name}.yml",
            f"question: What?\nagents: [{agents}]\nprotocol: [Look.]\n"
            f"outcomes: {{kept: It is kept., gone: It is gone.}}\n{extra}",
        )
        self.write(
            f"decision_data/experiments/{name}.py", f"def run(agent):\n{indent(dedent(body), '    ')}\n"
        )

    def probe(self, *arguments):
        return self.run("probe", *arguments)

    def report(self, *arguments):
        result = self.probe(*arguments, "--format", "json")
        return result.exit_code, json.loads(result.stdout)

    def outcome_of(self, body, extra=""):
        self.experiment("scratch", body, extra=extra)
        result = self.report("scratch")[1]["results"][0]
        assert result["outcome"], result
        return result["outcome"]

    def spawn(self, *arguments):
        command = [sys.executable, "-m", "forkpoint", "probe", "-C", str(self.root), *arguments]
        return subprocess.Popen(command, stdout=subprocess.DEVNULL)

    def recorded(self):
        file = self.root / "decision_data/results.yml"
        return yaml.safe_load(file.read_text())["results"] if file.exists() else {}


@pytest.fixture
def bare_lab(tmp_path, monkeypatch):
    """For tests that start no sandbox."""
    lab = Lab(tmp_path / "my guide")
    lab.write(
        "decision_data/agents.yml", "{claude-code: {name: One}, codex: {name: Two}, kiln: {name: Three}}"
    )
    script = """
        agent.say("OLD-TOPIC")
        agent.type("/clear")
        agent.wait_cleared()
        return "kept" if "OLD-TOPIC" in agent.say("NEW-TOPIC") else "gone"
    """
    lab.experiment("memory", script)
    lab.publish({"1.0.1": "remembers", "1.0.2": "forgets"})
    npm = tmp_path / "bin/npm"
    npm.parent.mkdir()
    command = shlex.join([sys.executable, str(Path(__file__).with_name("fake_npm.py")), str(lab.registry)])
    npm.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
    npm.chmod(0o755)
    monkeypatch.setenv("PATH", str(npm.parent), prepend=os.pathsep)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return lab


@pytest.fixture(scope="session")
def sandbox():
    """Only a developer's own machine may go without one."""
    try:
        require_sandbox()
    except ForkpointError as error:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))


@pytest.fixture
def lab(sandbox, bare_lab):
    return bare_lab
