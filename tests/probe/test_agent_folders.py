"""An agent is one folder, and its session reader is cheap to import."""

import subprocess
import sys

import pytest

from forkpoint.agents.parts import agents_with


@pytest.mark.parametrize("agent", agents_with("adapter"))
def test_an_agents_package_imports_nothing(agent):
    package = f"forkpoint.agents.{agent.replace('-', '_')}"
    code = f"import sys; before = set(sys.modules); import {package}; print(*set(sys.modules) - before)"
    imported = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert set(imported) == {"forkpoint", "forkpoint.agents", package}


def test_agents_are_found_by_their_modules():
    assert {"claude-code", "codex", "gemini-cli"} <= set(agents_with("adapter"))
    assert agents_with("no_such_part") == []
