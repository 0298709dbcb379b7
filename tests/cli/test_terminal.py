"""How the command behaves in a shell: help, completion, colour, pipes, locales and Ctrl-C."""

import os
import re
import signal
import subprocess
import sys
import threading

import pexpect
import pytest
from click.testing import CliRunner

from forkpoint import __version__
from forkpoint.cli import main
from tests.check.server import Server
from tests.support.project import FACT

COMMAND = [sys.executable, "-m", "forkpoint"]


def test_version():
    assert CliRunner().invoke(main, ["--version"]).output == f"forkpoint, version {__version__}\n"


@pytest.mark.parametrize("name", main.commands)
def test_help_has_an_example_and_the_project_option(name):
    text = CliRunner().invoke(main, [name, "--help"]).output
    assert f"  forkpoint {name}" in text.partition("Example")[2]
    assert ("-C DIR" in text) == (name != "now"), "Only `now` works without a project."


def test_help_imports_no_heavy_library():
    script = "import sys, forkpoint.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"pydantic", "mkdocs", "yaml", "rich", "urllib3", "lxml"} & set(loaded)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("bu", "build"), ("build --engine z", "zensical"), ("accept -C '{root}' ki", "kiln/limit")],
)
def test_completion(project, typed, offered):
    env = {
        "_FORKPOINT_COMPLETE": "bash_complete",
        "COMP_WORDS": f"forkpoint {typed.format(root=project.root)}",
        "COMP_CWORD": str(len(typed.split())),
    }
    assert CliRunner().invoke(main, env=env, prog_name="forkpoint").output == f"plain,{offered}\n"


@pytest.mark.parametrize("arguments", ["decide --agent kiln --answer full=no", "check --from ."])
def test_colour_only_in_a_terminal_without_no_color(project, arguments):
    project.write("index.yml", "[]")
    command = [*COMMAND, *arguments.split()]

    def in_terminal(no_color):
        env = os.environ | {"NO_COLOR": no_color, "TERM": "xterm"}
        return pexpect.spawn(command[0], command[1:], cwd=project.root, env=env).read()

    style = re.compile(rb"\x1b\[[\d;]+m")
    assert style.search(in_terminal(""))
    assert not style.search(in_terminal("1"))
    piped = subprocess.run(command, cwd=project.root, capture_output=True, check=False).stdout
    assert piped
    assert b"\x1b" not in piped


def test_a_closed_pipe_is_quiet_and_does_not_mean_stale(project):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        run = subprocess.run([*COMMAND, "lint"], cwd=project.root, stdout=pipe, stderr=subprocess.PIPE)
    assert (run.returncode, run.stderr) == (141, b"")


def test_a_locale_that_is_not_utf_8(project):
    project.edit("decision_data/flow.yml", "Is the job full?", "Café 満杯?")
    env = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONIOENCODING": "latin-1"}
    output = subprocess.check_output([*COMMAND, "decide", "--agent", "kiln"], cwd=project.root, env=env)
    assert output.startswith(b"Caf\xe9 \\u6e80\\u676f?")
    subprocess.check_output([*COMMAND, "build"], cwd=project.root, env=env)
    assert "Café 満杯?" in project.read("site/index.md")


def test_ctrl_c_at_a_prompt(project):
    child = pexpect.spawn(COMMAND[0], [*COMMAND[1:], "decide"], cwd=project.root)
    child.expect("Number")
    child.sendintr()
    assert b"Traceback" not in child.read()
    assert child.wait() == 130


def test_ctrl_c_while_fetching(project):
    asked, finished = threading.Event(), threading.Event()

    def hang(_):
        asked.set()
        finished.wait()

    with Server() as server:
        server.serve("/kiln/CHANGELOG.md", hang)
        for file in (FACT, "decision_data/agents.yml"):
            project.edit(file, "https://example.org", server.origin)
        with subprocess.Popen([*COMMAND, "accept", "--new"], cwd=project.root, stderr=subprocess.PIPE) as run:
            assert asked.wait(60)
            run.send_signal(signal.SIGINT)
            outcome = run.wait(), run.stderr.read()
        finished.set()
    assert outcome == (130, b"")


def test_help_groups_the_commands_by_part(project):
    text = subprocess.run([*COMMAND, "--help"], capture_output=True, text=True, check=True).stdout
    groups = [re.findall(r"^  (\w+) ", part, re.MULTILINE) for part in text.split("\n\n")[-3:]]
    assert {"build", "check", "decide"} <= set(groups[0])
    assert groups[1:] == [["probe", "play", "surface"], ["now"]]
