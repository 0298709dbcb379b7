"""Tests run with a scratch home, and without the variables of the person who runs them."""

import subprocess
import sys

from tests.support.project import REPOSITORY


def test_a_program_that_a_test_starts_sees_neither(scratch_home):
    seen = subprocess.check_output(["env"], text=True)
    assert f"HOME={scratch_home}\n" in seen
    assert "real-one\n" not in seen


def test_that_holds_in_a_run_that_was_given_both(tmp_path):
    given = dict.fromkeys(("HOME", "CODEX_HOME", "XDG_DATA_HOME", "GH_TOKEN"), str(tmp_path / "real-one"))
    test = f"{__file__}::test_a_program_that_a_test_starts_sees_neither"
    command = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", f"--basetemp={tmp_path}/run", test]
    subprocess.run(command, cwd=REPOSITORY, env=given | {"PATH": "/usr/bin:/bin"}, check=True)
