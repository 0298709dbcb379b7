"""Steps in a project's own data: what lint refuses, and where a warning goes."""

import json
import re

import pytest
from click.testing import CliRunner

from forkpoint.cli import main
from tests.support.project import REPOSITORY, Project

STEPS, TABLE, FLOW = (f"decision_data/{name}.yml" for name in ("steps", "table", "flow"))
WARNING = "A wiped job is gone for good."
DECIDE = ("--agent", "kiln", "--answer", "full=yes", "--answer", "busy=no")


@pytest.fixture
def project(project):
    project.write(
        STEPS,
        """
        notes: {role: save}
        export: {title: Export the job, kind: command, line: /export, saves: job}
        export-results:
          title: Export the results
          kind: shell
          line: kiln results > results.txt
          only_if: [results, busy/no]
        move: {role: move}
        load: {title: Load the job, kind: command, line: /load}
        """,
    )
    project.edit(
        TABLE,
        "  save: Take",
        "  procedure: [notes, export, export-results, move]\n  way_back: load\n  save: Take",
    )
    marked = f"      irreversible: {{command: /wipe, destroys: job, warning: {WARNING}}}\n"
    project.edit(TABLE, "      line: /wipe\n", f"      line: /wipe\n{marked}")
    return project


def test_a_sound_procedure_passes(project):
    assert project.errors() == []


@pytest.mark.parametrize(
    ("file", "old", "new", "case"),
    [
        (TABLE, "notes, export, export-results, move", "notes, move, export", "kiln"),
        (TABLE, "  procedure: [notes, export, export-results, move]\n", "", "kiln"),
        (STEPS, "saves: job", "saves: settings", "kiln"),
        (STEPS, "saves: job", "saves: job, agents: loom", "kiln"),
        (STEPS, "saves: job", "saves: job, only_if: results", "kiln"),
        (STEPS, "saves: job", "saves: job, unless: results", "kiln, results"),
        (STEPS, "saves: job", "saves: job, unless: full/yes", "kiln, full/yes, busy/no"),
    ],
)
def test_a_step_that_cannot_be_undone_needs_a_save_before_it_on_every_card(project, file, old, new, case):
    project.edit(file, old, new)
    [error] = project.errors()
    assert error.startswith(f"{TABLE}:")
    assert f"For {case}: the step 'move' cannot be undone, and no step before it saves 'job'." in error


@pytest.mark.parametrize(
    ("can_lose", "error"),
    [
        ("{full/yes: job}", None),
        ("{full/yes: settings}", "For kiln, full/yes, busy/no: the step 'move' cannot be undone"),
        ("{full/yse: job}", "Did you mean 'full/yes'?"),
    ],
)
def test_a_card_may_skip_saving_only_what_an_answer_gave_up(project, can_lose, error):
    project.edit(STEPS, "saves: job", "saves: job, unless: full/yes")
    project.write(FLOW, f"{project.read(FLOW)}can_lose: {can_lose}\n")
    assert [error in each for each in project.errors()] == ([True] if error else [])


def test_the_way_back_needs_its_own_save(project):
    project.edit(STEPS, "line: /load", "line: /load, irreversible: {destroys: job, warning: It replaces it.}")
    project.write(FLOW, f"{project.read(FLOW)}can_lose: {{full/yes: job}}\n")
    [error] = project.errors()
    assert "the step 'load' cannot be undone" in error


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (TABLE, "[notes, export,", "[notes, exprot,", "Did you mean 'export'?"),
        (TABLE, "[notes, export,", "[notes, export, export,", "listed twice"),
        (TABLE, "export-results, move]", "export-results]", "0 steps have 'role: move'"),
        (STEPS, "[results, busy/no]", "[result, busy/no]", "Did you mean 'results'?"),
        (STEPS, "[results, busy/no]", "[results, busy/yes]", "There is no condition 'busy/yes'"),
        (
            FLOW,
            "    actions: [reset]",
            "    actions: [reset]\n    unless: empty",
            "There is no condition 'empty'",
        ),
        (STEPS, "line: /export, ", "", "needs its exact 'line'"),
        (STEPS, "title: Export the job, ", "", "needs a 'title' and a 'kind'"),
        (STEPS, "{role: move}", "{role: move, line: /other}", "come from table.yml"),
    ],
)
def test_a_fault_is_named_with_its_file(project, file, old, new, message):
    project.edit(file, old, new)
    [error] = project.errors()
    assert error.startswith(f"{file}:")
    assert message in error


@pytest.mark.parametrize(
    "call",
    [
        'line("reset", "kiln")',
        'action("reset")',
        'steps("reset")',
        'steps("reset", "kiln")',
        "compare()",
        "flow()",
    ],
)
def test_the_warning_comes_before_the_command_on_a_page_and_in_its_mirror(project, call):
    project.write("docs/try.md", f"# Try\n\n{{{{ {call} }}}}\n")
    project.build()
    for name in ("index.html", "index.md"):
        text = project.read(f"site/try/{name}")
        assert text.index(WARNING) < text.index("/wipe")


def test_the_warning_comes_before_the_command_in_the_skill_and_the_terminal(project):
    project.write(
        "decision_data/skill.yml", "{name: tidy, title: T, description: D, procedure: [Go.], typed: reset}"
    )
    project.build()
    printed = project.run("decide", *DECIDE).output
    for text in (
        project.read("site/skills/tidy/SKILL.md"),
        project.read("site/skills/tidy-rules.md"),
        project.read("site/sheets/kiln.md"),
        printed,
    ):
        assert text.index(WARNING) < text.index("/wipe")


def test_json_has_each_step_with_its_kind_and_line(project):
    verdict = json.loads(project.run("decide", *DECIDE, "--save", "results", "--format", "json").output)[
        "verdict"
    ]
    assert [(step["kind"], step["line"], step["warning"]) for step in verdict["procedure"]] == [
        ("prompt", "Take notes. List the results.", None),
        ("command", "/export", None),
        ("shell", "kiln results > results.txt", None),
        ("command", "/wipe", WARNING),
    ]
    assert [step["line"] for step in verdict["way_back"]] == ["/load"]


@pytest.mark.parametrize("handed_out", ["```text\n/wipe all\n```", "1. Type `/wipe`."])
def test_a_page_cannot_hand_out_the_command_before_its_warning(project, handed_out):
    call = '{{ warning("reset", "kiln") }}'
    project.write("docs/try.md", f"# Try\n\n{handed_out}\n\n{call}\n")
    [error] = project.errors()
    assert error.startswith("docs/try.md:")
    assert f"Put {call} above it." in error
    project.write("docs/try.md", f"# Try\n\n{call}\n\n{handed_out}\n\n1. Not `/wipe-screen`.\n")
    assert project.errors() == []


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ('prompt("reset", "saev")', "There is no prompt 'saev'"),
        ('prompt("stay", "save")', "has no 'save' prompt"),
        ('prompt("rest", "save")', "Did you mean 'reset'?"),
        ('step("move")', "takes its line from an action"),
    ],
)
def test_a_call_that_would_show_nothing_is_refused(project, call, message):
    project.write("docs/try.md", f"# Try\n\n{{{{ {call} }}}}\n")
    [error] = project.errors()
    assert message in error


def test_what_survives_shows_the_conditions_of_its_facts(project):
    fate = "{size: {state: kept, facts: kiln/limit}}"
    project.write(
        "decision_data/survives.yml", f"items: {{size: Size}}\nmoves: {{reset: {{kiln: {fate}}}}}\n"
    )
    project.write("docs/try.md", "# Try\n\n{{ survives() }}\n")
    project.build()
    assert "**Kept** (On the free plan.)" in project.read("site/try/index.md")


def test_the_manuals_example_works_in_the_starter(tmp_path):
    assert CliRunner().invoke(main, ["init", str(tmp_path / "new")]).exit_code == 0
    starter = Project(tmp_path / "new")
    manual = (REPOSITORY / "docs/manual/cards.md").read_text(encoding="utf-8")
    steps, table = re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)
    starter.write(STEPS, steps)
    starter.write(TABLE, starter.read(TABLE).partition("\nundo:\n")[0] + "\n" + table)
    assert starter.errors() == []
    printed = starter.run("decide", "--answer", "next=undo", "--save", "shared", "--format", "json").output
    verdict = json.loads(printed)["verdict"]
    assert [step["id"] for step in verdict["procedure"]] == ["download", "tell-them", "move"]
    assert [key for key in [*verdict, *verdict["procedure"][0]] if f"`{key}`" not in manual] == []
