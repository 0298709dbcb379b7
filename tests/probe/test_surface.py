"""`forkpoint surface`, on a fake agent in the real sandbox."""

import json
import shutil
from pathlib import Path

import pytest
import yaml
from platformdirs import user_cache_path

LISTING = "decision_data/surface/claude-code.yml"


def install(release, variables=""):
    folder = user_cache_path("forkpoint") / "releases/claude-code" / release
    folder.mkdir(parents=True)
    shutil.copy(Path(__file__).with_name("fake_menu_agent.sh"), folder / "claude")
    (folder / "claude").chmod(0o755)
    (folder / "variables").write_text(variables)


def test_the_latest_release_is_listed_and_compared_with_no_project(lab):
    install("1.0.1")
    install("1.0.2", "commands=(clear compact help idle rewind status) setting=idleTrim")
    shutil.rmtree(lab.root / "decision_data")
    result = lab.run("surface", "claude-code", "--since", "1.0.1", "--format", "json")
    assert json.loads(result.stdout) == {
        "agent": "claude-code",
        "release": "1.0.2",
        "status": "ok",
        "commands": ["/clear", "/compact", "/help", "/idle", "/rewind", "/status"],
        "flags": ["--help", "--version", "-h"],
        "subcommands": ["claude resume", "claude resume --last"],
        "settings": ["idleTrim"],
        "since": "1.0.1",
        "added": ["/idle", "idleTrim"],
        "removed": ["/fork", "autoSave"],
    }
    assert result.exit_code == 0
    assert list(lab.root.iterdir()) == []


def test_saving_keeps_names_only_and_carries_new_names_forward(lab):
    earlier = {"release": "1.0.0", "program": "claude", "flags": ["--help", "--version", "-h"]}
    earlier |= {"commands": ["/clear", "/compact", "/help", "/rewind", "/status", "/gone"]}
    earlier |= {"subcommands": ["claude resume", "claude resume --last"], "settings": ["autoSave"]}
    lab.write(LISTING, yaml.safe_dump(earlier | {"new": {"/gone": "0.9.0", "/rewind": "0.9.0"}}))
    install("1.0.1")
    result = lab.run("surface", "claude-code@1.0.1", "--save")
    assert result.exit_code == 0 and "  /fork\n" in result.stdout
    assert "VENDOR-WORDS" not in lab.read(LISTING) + result.output
    assert yaml.safe_load(lab.read(LISTING))["new"] == {"/fork": "1.0.1", "/rewind": "0.9.0"}

    lab.edit(LISTING, "release: 1.0.1", "release: 1.0.5")
    newer = lab.read(LISTING)
    result = lab.run("surface", "claude-code@1.0.1", "--save")
    assert (result.exit_code, lab.read(LISTING)) == (2, newer)
    assert "newer than 1.0.1" in result.stderr


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ("crashes", "The agent exited"),
        ("skips-rows", "without skipping a row"),
        ("short-help", "'--version'"),
        ("no-settings", "list of settings is empty"),
    ],
)
def test_a_release_that_gives_no_whole_listing_is_unknown(lab, fault, reason):
    install("1.0.1", f"fault={fault}")
    result = lab.run("surface", "claude-code@1.0.1", "--save", "--format", "json")
    answer = json.loads(result.stdout)
    assert (result.exit_code, answer["status"]) == (3, "unknown")
    assert reason in answer["reason"] and "commands" not in answer
    assert not (lab.root / LISTING).exists()


def test_an_earlier_release_that_cannot_be_downloaded_leaves_no_result(lab):
    install("1.0.2")
    result = lab.run("surface", "claude-code@1.0.2", "--since", "0.0.1")
    assert (result.exit_code, result.stdout) == (3, "")
    assert result.stderr.startswith("claude-code@0.0.1: unknown: npm has no ")


def test_with_npm_offline_the_latest_release_is_unknown(lab):
    lab.publish({})
    result = lab.run("surface", "claude-code")
    assert (result.exit_code, result.stdout) == (3, "")
    assert result.stderr.startswith("claude-code@latest: unknown: ")


def test_saving_every_agent_goes_on_past_one_that_is_unknown(lab):
    lab.write(
        "decision_data/agents.yml", "{codex: {name: Two}, kiln: {name: Three}, claude-code: {name: One}}"
    )
    install("1.0.2")
    result = lab.run("surface", "--save")
    assert result.exit_code == 3 and result.stderr.startswith("codex@9.0.0: unknown: ")
    assert [file.name for file in (lab.root / LISTING).parent.iterdir()] == ["claude-code.yml"]


@pytest.mark.parametrize(
    ("arguments", "remedy"),
    [
        ([], "Name the agent"),
        (["--save", "--since", "1.0.1"], "Name the agent"),
        (["claude"], "Did you mean 'claude-code'?"),
        (["codex@../up"], "../up"),
        (["codex", "--since", "yesterday"], "yesterday"),
        (["opencode", "--save"], "Add it to agents.yml"),
    ],
)
def test_bad_arguments_are_refused_before_any_download(bare_lab, arguments, remedy):
    result = bare_lab.run("surface", *arguments)
    assert result.exit_code == 2 and remedy in result.stderr
    assert bare_lab.npm_calls("pack") == []
