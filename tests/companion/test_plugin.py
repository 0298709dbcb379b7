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
def fire(shell, hooks):
    def event(agent, name, file, **more):
        done = shell(hooks(agent)[name], {"hook_event_name": name, "transcript_path": str(file), **more})
        assert (done.returncode, done.stderr) == (0, "")
        return json.loads(done.stdout or "{}")

    return event


@pytest.fixture
def prompt(fire, hooks):
    return lambda agent, file, text="Go on.": fire(agent, list(hooks(agent))[-1], file, prompt=text)


@pytest.fixture
def reminder(fire, hooks):
    return lambda agent, file: fire(agent, next(iter(hooks(agent))), file, prompt="Go on.")


@pytest.fixture
def in_claude_code(shell):
    """The status line or the command, with the program's own figures."""

    def run(job, file, tokens, window=1_000_000, **more):
        meter = {"total_input_tokens": tokens, "context_window_size": window}
        command = f'python3 -ES "$PLUGIN_ROOT/extension/run.py" claude-code {job} ask=/forkpoint-now'
        event = {"transcript_path": str(file), "context_window": meter, "arguments": "same pause", **more}
        done = shell(command, event)
        assert not done.stderr
        return done.stdout

    return run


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


@pytest.mark.parametrize(
    ("agent", "line"),
    [("claude-code", "/forkpoint-now"), ("codex", "!~/.codex/fp"), ("gemini-cli", "forkpoint now")],
)
def test_the_reminder_speaks_once_and_names_the_move(desk, reminder, agent, line):
    file = desk.session(agent, 130_000)
    assert not reminder(agent, file)
    append(file, turn(agent, 2, 251_000, desk.project))
    said = reminder(agent, file)
    assert said["systemMessage"] == f"Compact at a pause: type {line} (251,000 tokens)"
    # After a reply, a line for the model would start another turn.
    assert ("hookSpecificOutput" in said) == (agent != "claude-code")
    assert not reminder(agent, file)


def test_the_reminder_offers_no_command_that_the_release_lacks(desk, reminder):
    file = desk.session("claude-code", 300_000)
    file.write_text(file.read_text().replace("2.1.358", "2.1.240"))
    assert "type forkpoint now" in reminder("claude-code", file)["systemMessage"]


def test_claude_codes_prompt_hook_claims_no_size_since_it_cannot_see_a_rewind(desk, prompt):
    file = desk.session("claude-code", 30_000, 300_000)
    assert not prompt("claude-code", file)
    said = prompt("claude-code", file, "forkpoint now same pause")["stopReason"]
    assert "How big is the session?" in said
    assert "300" not in said


@each_agent
def test_no_hook_loads_a_handover(desk, hooks, fire, agent):
    (desk.project / "HANDOVER.md").write_text("The word is heron.")
    assert "SessionStart" not in hooks(agent)
    for name in hooks(agent):
        assert not fire(agent, name, desk.session(agent, id=name), prompt="A new task.", source="clear")


@pytest.mark.parametrize(
    ("agent", "folder", "own"),
    [
        ("claude-code", "claude-code-skills", {"/branch", "/forkpoint-now"}),
        ("codex", "codex-skills", {"Esc Esc"}),
        ("gemini-cli", "extension/skills", {"/compress"}),
    ],
)
def test_the_skill_holds_one_agents_lines_and_knows_the_command(plugin, agent, folder, own):
    skill = (plugin / folder / "forkpoint/SKILL.md").read_text()
    lines = {"/branch", "/forkpoint-now", "Esc Esc", "/compress", "/timeline", "/new"}
    assert {line for line in lines if f"`{line}`" in skill} == own
    assert "`forkpoint now`" in skill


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
    menu = prompt("gemini-cli", file, "forkpoint now fork")["stopReason"]
    [pause] = [line for line in menu.splitlines() if " pause " in line]
    assert "\n`git read-tree -mi $(" in prompt("gemini-cli", file, pause)["stopReason"]
    assert "&&`\n`git add" in prompt("gemini-cli", file, "forkpoint now try pause details")["stopReason"]
    assert "one more word" in prompt("gemini-cli", file, "Forkpoint now help")["stopReason"]
    assert not prompt("gemini-cli", file, "forkpoint nowhere")
    assert not prompt("gemini-cli", file, "forkpoint now crashes, so mend it")
    # A prompt that a hook has stopped makes Codex's rewind fail.
    assert not prompt("codex", desk.session("codex", 30_000), "forkpoint now")


@pytest.mark.parametrize("case", ["first use", "update", "name taken"])
def test_each_line_that_codex_is_offered_works_as_printed(desk, plugin, shell, case):
    desk.session("codex", 200_000, id="mine")
    desk.session("codex", 30_000, id="other")
    launcher = desk.home / ".codex/fp"
    if case == "name taken":
        launcher.write_text("mine")

    def type_line_with(word, screen):
        [line] = [line.strip() for line in screen.splitlines() if f" {word} # " in line]
        assert line.startswith("!python3 " if case == "name taken" else "!~/.codex/fp ")
        return shell(f"CODEX_THREAD_ID=mine {line[1:]}", "").stdout

    first = shell('CODEX_THREAD_ID=mine python3 -S "$PLUGIN_ROOT/now.py"', "").stdout
    if case == "update":
        plugin.rename(plugin.with_name("next version"))
    card = type_line_with("filed", type_line_with("pause", type_line_with("same", first)))
    assert "200,000 tokens; auto-compacts at 245K by default" in card
    assert card.endswith("\n/compact\n")
    assert (launcher.read_text() == "mine") == (case == "name taken")


@pytest.mark.parametrize(
    ("tokens", "seconds_ago", "figures", "start"),
    [
        (130_000, 0, {}, None),
        (0, 0, {}, None),
        (300_000, 0, {}, "Compact at a pause: /forkpoint-now · 300K · cache to "),
        (230_000, 0, {"compacts_at": 367_000}, "Compact at a pause: /forkpoint-now · 230K/367K · cache"),
        (110_000, 0, {"window": 200_000}, "Compact at a pause: /forkpoint-now · 110K/167K · cache"),
        (300_000, 4000, {}, "Clear or Compact at a pause: /forkpoint-now · cache expired"),
    ],
)
def test_the_status_line_starts_with_the_move_or_is_silent(
    desk, in_claude_code, tokens, seconds_ago, figures, start
):
    file = desk.session("claude-code", 900_000, seconds_ago=seconds_ago)
    line = in_claude_code("status", file, tokens, **figures)
    assert line.startswith(start) if start else not line
    assert len(line) <= 63  # what Claude Code shows of it at 80 columns


@pytest.mark.parametrize(
    ("tokens", "figures", "is_due"),
    [
        (130_000, {}, False),
        (130_000, {"compacts_at": 367_000}, False),
        (130_000, {"compacts_at": 167_000}, True),
        (110_000, {"window": 200_000}, True),
        (110_000, {"window": 200_000, "compacts_at": 0}, False),
        (240_000, {"compacts_at": 967_000}, False),
        (260_000, {"compacts_at": 967_000}, True),
    ],
)
def test_all_three_give_one_opinion(desk, in_claude_code, reminder, tokens, figures, is_due):
    file = desk.session("claude-code", tokens)
    assert in_claude_code("status", file, tokens, **figures).startswith("Compact") == is_due
    advice = "Our advice: Compact." if is_due else "Our advice: Keep going."
    assert in_claude_code("command", file, tokens, **figures).startswith(advice)
    # The reminder is not told the window, so it waits until the session is big in any.
    assert bool(reminder("claude-code", file)) == (tokens > 250_000)


def test_lint_holds_the_plugins_data_to_the_flow_and_the_facts(tmp_path):
    project = Project.own(tmp_path)
    project.edit("decision_data/plugin.yml", "tokens: 250000", "tokens: 50000")
    assert "does not say 50K" in project.run("decide").output
    project.edit("decision_data/plugin.yml", "over: heavy", "over: heavvy")
    project.edit("decision_data/plugin.yml", '"2.1.319"', '"2.1.318"')
    output = project.run("decide").output
    assert "Did you mean 'heavy'?" in output
    assert "no fix in release '2.1.318'" in output
