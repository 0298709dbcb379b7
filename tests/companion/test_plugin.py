"""The committed plugin: that it is current, and its hooks as each agent runs them."""

import ast
import json
import os
import shutil
import subprocess
import sys
from collections import Counter
from importlib import import_module

import pytest

from forkpoint.decide.models.flow import FLOW
from forkpoint.decide.models.steps import STEPS
from forkpoint.decide.models.table import ACTIONS
from forkpoint.decide.verdicts import Verdicts
from forkpoint.registry import FEATURES, load
from forkpoint_now.guide import CompiledGuide
from scripts.bench.now_workload import AGENTS, append, turn
from tests.support.project import REPOSITORY, Project

HOOKS = {
    "claude-code": "hooks/hooks.json",
    "codex": "hooks/codex.json",
    "gemini-cli": "extension/hooks/hooks.json",
}
each_agent = pytest.mark.parametrize("agent", AGENTS)


@pytest.fixture
def plugin(desk):
    return shutil.copytree(REPOSITORY / "plugin", desk.home / "installed plugin")


@pytest.fixture(scope="session")
def oldest_python(tmp_path_factory):
    """A folder whose `python3` is the oldest that the plugin promises to run on. `make test` installs one."""
    places = f"{REPOSITORY / '.venv/python3.9/bin'}{os.pathsep}{os.environ['PATH']}"
    # What is on the PATH may be a shim, which picks a release by the name that it is called by.
    ask = "python3.9 -c 'import sys; print(sys.executable)'"
    found = subprocess.run(ask, shell=True, env={"PATH": places}, capture_output=True, text=True, check=False)
    if found.returncode:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("There is no python3.9 on the PATH.")
    folder = tmp_path_factory.mktemp("oldest")
    (folder / "python3").symlink_to(found.stdout.strip())
    return folder


@pytest.fixture
def shell(desk, plugin, oldest_python):
    def run(command, event):
        places = {"CLAUDE_PLUGIN_ROOT": plugin, "PLUGIN_ROOT": plugin, "extensionPath": plugin / "extension"}
        path = f"{oldest_python}{os.pathsep}{os.defpath}"
        return subprocess.run(
            command,
            shell=True,
            input=event if isinstance(event, str) else json.dumps({"cwd": str(desk.project), **event}),
            cwd=desk.project,
            env=desk.environment(PATH=path, **{name: str(place) for name, place in places.items()}),
            capture_output=True,
            text=True,
            timeout=60,
            check=False,
        )

    return run


@pytest.fixture
def hooks(plugin):
    def of(agent):
        events = json.loads((plugin / HOOKS[agent]).read_text())["hooks"]
        return {event: groups[0]["hooks"][0]["command"] for event, groups in events.items()}

    return of


@pytest.fixture
def prompt(shell, hooks):
    def send(agent, file, text="Go on."):
        name, command = list(hooks(agent).items())[-1]
        done = shell(command, {"hook_event_name": name, "transcript_path": str(file), "prompt": text})
        assert (done.returncode, done.stderr) == (0, "")
        return json.loads(done.stdout or "{}")

    return send


@pytest.fixture
def update_plugin(monkeypatch):
    monkeypatch.syspath_prepend(REPOSITORY / "scripts")
    return import_module("update_plugin")


def test_the_committed_files_are_current(update_plugin):
    wanted = update_plugin.joined_files() | update_plugin.compiled_files()
    stale = [name for name in wanted if (REPOSITORY / name).read_text("utf-8") != wanted[name]]
    assert not [name for name in stale if not name.endswith("ages.json")], (
        "Run `make plugin` and commit the result."
    )


@pytest.mark.parametrize("file", ["steps", "flow"])
def test_one_more_word_in_the_most_used_step_changes_ten_lines_at_most(update_plugin, tmp_path, file):
    project = Project.own(tmp_path)
    # Until an edited card is played again, it has one more changed line, which says so.
    (tmp_path / "decision_data/played.yml").unlink()
    catalog, before = load(tmp_path), update_plugin.compiled_files(tmp_path)
    uses = Counter(name for action in catalog[ACTIONS].values() for name in action.procedure)
    steps = (catalog[STEPS][name] for name, _ in uses.most_common())
    sentences = sorted(
        catalog[FLOW].sentences.values(), key=lambda each: (not each.always, -len(each.actions))
    )
    text = next(step.title for step in steps if step.title) if file == "steps" else sentences[0].prompt
    start = " ".join(text.split()[:4])
    project.edit(f"decision_data/{file}.yml", start, f"Walrus {start}")
    after = update_plugin.compiled_files(tmp_path)
    changed = [
        line for name in after for line in set(after[name].split("\n")) - set(before[name].split("\n"))
    ]
    assert any("Walrus" in line for line in changed)
    assert sum(text.split("\n").count(line) for text in after.values() for line in set(changed)) <= 10


def test_every_compiled_card_is_the_one_that_the_data_gives():
    live, compiled = Verdicts(load(REPOSITORY), FEATURES), CompiledGuide()
    for name, variants in compiled.cards["verdicts"].items():
        for ticks in map(str.split, variants):
            assert compiled.verdict(*name.split(":"), ticks) == live.verdict(*name.split(":"), ticks), (
                name,
                ticks,
            )


def test_the_site_has_the_plugin_and_the_card_of_each_address(published):
    site = published()
    compiled = site.folder / "plugin/extension/forkpoint_now/compiled"
    assert (site.folder / ".claude-plugin/marketplace.json").exists()
    assert json.loads((compiled / "cards.json").read_text())["page"] == site.url
    home = (site.folder / "index.html").read_text()
    for graph in json.loads((compiled / "rules.json").read_text())["graphs"].values():
        assert all(f'id="{node["anchor"]}"' in home for node in graph["nodes"].values() if "rule" in node)


def test_it_needs_only_the_standard_library(plugin):
    for path in plugin.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                module = getattr(node, "module", node.names[0].name)
                assert module.partition(".")[0] in (*sys.stdlib_module_names, "forkpoint_now"), path


def test_the_hooks_run_on_python_3_9_and_every_module_loads(plugin, shell):
    modules = (
        path.relative_to(plugin / "extension").with_suffix("")
        for path in plugin.glob("*/forkpoint_now/**/*.py")
    )
    code = f"import sys, {', '.join('.'.join(module.parts) for module in modules)}; print(sys.version)"
    assert shell(f'cd "$extensionPath" && python3 -ES -c "{code}"', "").stdout.startswith("3.9.")


@each_agent
def test_the_reminder_speaks_once(desk, prompt, agent):
    file = desk.session(agent, 50_000)
    assert not prompt(agent, file)
    append(file, turn(agent, 2, 251_000, desk.project))
    said = prompt(agent, file)
    assert "251,000 tokens" in said["systemMessage"]
    assert len(said["hookSpecificOutput"]["additionalContext"]) < 200
    assert not prompt(agent, file)


@each_agent
def test_the_notes_reach_a_new_conversation_only(desk, shell, hooks, prompt, agent):
    (desk.project / "HANDOVER.md").write_text("The word is heron.")
    if start := hooks(agent).get("SessionStart"):
        assert "heron" in shell(start, {"hook_event_name": "SessionStart", "source": "clear"}).stdout
        assert not shell(start, {"hook_event_name": "SessionStart", "source": "resume"}).stdout
    assert ("heron" in str(prompt(agent, desk.session(agent)))) == (not start)
    assert not prompt(agent, desk.session(agent, 30_000, id="going-on"))


@each_agent
@pytest.mark.parametrize("event", ["", "[]", '{"transcript_path": 7, "prompt": 7, "source": null}'])
def test_a_bad_event_never_blocks(shell, hooks, agent, event):
    for command in hooks(agent).values():
        done = shell(command, event)
        assert (done.returncode, done.stdout) == (0, "")


def test_a_missing_script_does_not_give_the_blocking_exit_code(plugin, shell, hooks):
    (plugin / "extension/run.py").unlink()
    assert {shell(command, "{}").returncode for agent in AGENTS for command in hooks(agent).values()} == {1}


def test_the_hook_answers_our_own_words_and_no_other_prompt(desk, prompt):
    file = desk.session("gemini-cli", 30_000)
    assert "forkpoint now try pause: " in prompt("gemini-cli", file, "forkpoint now try")["stopReason"]
    assert "&&`\n`echo Saved`" in prompt("gemini-cli", file, "forkpoint now try pause")["stopReason"]
    assert not prompt("gemini-cli", file, "forkpoint now crashes, so mend it")
    # A prompt that a hook has stopped makes Codex's rewind fail.
    assert not prompt("codex", desk.session("codex", 30_000), "forkpoint now")


def test_codex_runs_the_command_in_a_shell(desk, shell):
    desk.session("codex", 200_000, id="mine")
    desk.session("codex", 30_000, id="other")
    said = shell('CODEX_THREAD_ID=mine python3 -S "$PLUGIN_ROOT/now.py" same pause', "").stdout
    assert "200,000 tokens" in said
    assert "\n/compact\n" in said


@pytest.mark.parametrize(
    ("tokens", "seconds_ago", "start", "end"),
    [
        (130_000, 0, "130K tokens (13%) · cache until ", "at a pause: Keep going"),
        (300_000, 0, "300K tokens (30%) · cache until ", "at a pause: Compact"),
        (300_000, 4000, "300K tokens (30%) · cache expired", "Next move: forkpoint now"),
        (0, 0, "size unknown · cache unknown", "Next move: forkpoint now"),
    ],
)
def test_the_status_line_trusts_the_programs_own_meter(desk, shell, tokens, seconds_ago, start, end):
    file = desk.session("claude-code", 900_000, seconds_ago=seconds_ago)
    meter = {"total_input_tokens": tokens, "context_window_size": 1_000_000}
    command = 'python3 -ES "$PLUGIN_ROOT/extension/run.py" claude-code status'
    line = shell(command, {"transcript_path": str(file), "context_window": meter}).stdout
    assert line.startswith(start) and line.endswith(end)


def test_lint_holds_the_plugins_data_to_the_flow_and_the_facts(tmp_path):
    project = Project.own(tmp_path)
    project.edit("decision_data/plugin.yml", "tokens: 250000", "tokens: 50000")
    assert "does not say 50K" in project.run("decide").output
    project.edit("decision_data/plugin.yml", "over: heavy", "over: heavvy")
    project.edit("decision_data/plugin.yml", '"2.1.319"', '"2.1.318"')
    output = project.run("decide").output
    assert "Did you mean 'heavy'?" in output
    assert "no fix in release '2.1.318'" in output
