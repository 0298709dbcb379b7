"""The committed plugin: that it is current, and its hooks as each agent runs them."""

import ast
import json
import shutil
import subprocess
import sys

import pytest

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


@pytest.fixture
def shell(desk, plugin):
    def run(command, event):
        places = {"CLAUDE_PLUGIN_ROOT": plugin, "PLUGIN_ROOT": plugin, "extensionPath": plugin / "extension"}
        return subprocess.run(
            command,
            shell=True,
            input=event if isinstance(event, str) else json.dumps({"cwd": str(desk.project), **event}),
            cwd=desk.project,
            env=desk.environment(**{name: str(place) for name, place in places.items()}),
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


def test_the_committed_files_are_current(monkeypatch):
    monkeypatch.syspath_prepend(REPOSITORY / "scripts")
    from update_plugin import generated_files

    wanted = generated_files()
    paths = (path for path in (REPOSITORY / "plugin").rglob("*") if "__pycache__" not in path.parts)
    present = {path.relative_to(REPOSITORY).as_posix() for path in paths if path.is_file()}
    stale = [
        name
        for name in sorted(present | wanted.keys())
        if not name.endswith("ages.json")
        and not ((REPOSITORY / name).exists() and (REPOSITORY / name).read_text("utf-8") == wanted.get(name))
    ]
    assert not stale, "Run `make plugin` and commit the result."


def test_the_site_has_the_plugin_and_the_card_of_each_address(published):
    site = published()
    compiled = site.folder / "plugin/extension/forkpoint/now/compiled"
    assert (site.folder / ".claude-plugin/marketplace.json").exists()
    assert json.loads((compiled / "cards.json").read_text())["page"] == site.url
    home = (site.folder / "index.html").read_text()
    for graph in json.loads((compiled / "rules.json").read_text())["graphs"].values():
        assert all(f'id="{node["anchor"]}"' in home for node in graph["nodes"].values() if "rule" in node)


def test_it_needs_only_the_standard_library_and_the_syntax_of_python_3_9(plugin):
    for path in plugin.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(), feature_version=(3, 9))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("forkpoint."):
                assert plugin.joinpath("extension", *node.module.split(".")).with_suffix(".py").exists()
            elif isinstance(node, ast.Import | ast.ImportFrom):
                module = getattr(node, "module", node.names[0].name)
                assert module.partition(".")[0] in sys.stdlib_module_names, path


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
