"""Run each hook page's own commands against the built site, with an empty environment and a scratch home."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

PAGES = {"handover-hook": "SessionStart", "size-reminder": "UserPromptSubmit"}
OWN_HOOK = {"hooks": [{"type": "command", "command": "echo café"}]}


@pytest.fixture
def home(tmp_path):
    (tmp_path / "empty home").mkdir()
    return tmp_path / "empty home"


@pytest.fixture
def settings(home):
    return home / ".claude" / "settings.json"


@pytest.fixture
def shell(home, tmp_path):
    def run(commands, stdin="", **more):
        path = os.pathsep.join([str(Path(sys.executable).parent), os.defpath])
        environment = {"HOME": str(home), "PATH": path, "TMPDIR": str(tmp_path), **more}
        return subprocess.run(
            ["sh", "-ec", commands],
            input=stdin,
            cwd=home,
            env=environment,
            capture_output=True,
            text=True,
            timeout=60,
            check=False,
        )

    return run


@pytest.fixture
def blocks(published):
    """The code of one language in a page's mirror, which has the site's real address in it."""

    def of(page, language):
        mirror = (published().folder / "recipes" / page / "index.md").read_text(encoding="utf-8")
        return re.findall(rf"^ *```{language}\n *(.*?)\n *```", mirror, re.DOTALL | re.MULTILINE)

    return of


@pytest.fixture
def install(shell, blocks):
    return lambda page, **environment: shell("\n".join(blocks(page, "bash")), **environment)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def command(settings, page):
    return json.loads(settings.read_bytes())["hooks"][PAGES[page]][-1]["hooks"][0]["command"]


def test_the_handover_hook_works_once_installed_in_an_empty_home(install, shell, home, settings):
    assert install("handover-hook").returncode == 0
    write(home / "HANDOVER.md", "The code word is heron.")
    assert "heron" in shell(command(settings, "handover-hook")).stdout


def test_the_size_reminder_can_be_tried_as_its_page_says(install, shell, blocks, home, settings):
    assert install("size-reminder").returncode == 0
    script, trial = home / ".claude" / "hooks" / "size_reminder.py", blocks("size-reminder", "python")[0]
    write(script, re.sub(r"^THRESHOLDS = .*", trial, script.read_text(), flags=re.MULTILINE))

    def says_at(tokens):
        reply = {"type": "assistant", "message": {"usage": {"input_tokens": tokens}}}
        write(home / "chat.jsonl", f"{json.dumps(reply)}\n")
        return shell(command(settings, "size-reminder"), '{"transcript_path": "chat.jsonl"}').stdout

    assert not says_at(999)
    assert "1,000 tokens" in says_at(1_000)


@pytest.mark.parametrize("page", PAGES)
def test_a_readers_settings_are_kept_and_a_second_install_adds_nothing(install, settings, page):
    own = {"env": {"KEY": "secret"}, "hooks": {PAGES[page]: [OWN_HOOK], "Stop": [OWN_HOOK]}}
    write(settings, json.dumps(own))
    settings.chmod(0o640)
    assert [install(page).returncode, install(page).returncode] == [0, 0]

    merged = json.loads(settings.read_bytes())
    assert ".claude/hooks" in merged["hooks"][PAGES[page]].pop()["hooks"][0]["command"]
    assert merged == own
    assert settings.stat().st_mode & 0o777 == 0o640
    (backup,) = settings.parent.glob("settings.json.*")
    assert (backup.read_text(), backup.stat().st_mode & 0o777) == (json.dumps(own), 0o600)


def test_a_script_of_the_same_name_is_kept(install, home):
    hooks = home / ".claude" / "hooks"
    write(hooks / "handover.py", "my own")
    done = install("handover-hook")
    (backup,) = hooks.glob("handover.py.*")
    assert backup.read_text() == "my own"
    assert str(backup) in done.stdout


def test_linked_settings_stay_linked(install, home, settings):
    write(home / "dotfiles" / "claude.json", "{}")
    settings.parent.mkdir()
    settings.symlink_to(home / "dotfiles" / "claude.json")
    assert install("handover-hook").returncode == 0
    assert settings.is_symlink()
    assert "handover.py" in command(settings, "handover-hook")


def test_settings_go_where_claude_code_is_told_to_look(install, home, settings):
    assert install("handover-hook", CLAUDE_CONFIG_DIR=str(home / "work")).returncode == 0
    assert "handover.py" in command(home / "work" / "settings.json", "handover-hook")
    assert not settings.exists()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{\n"model": "opus",\n}', "not valid JSON"),
        ("[]", "Merge them by hand"),
        ('{"hooks": null}', "Merge them by hand"),
        ('{"hooks": {"SessionStart": {}}}', "Merge them by hand"),
    ],
)
def test_settings_that_it_cannot_read_are_left_alone(install, settings, text, message):
    write(settings, text)
    done = install("handover-hook")
    assert done.returncode == 1
    assert message in done.stderr
    assert str(settings) in done.stderr
    assert list(settings.parent.iterdir()) == [settings]
    assert settings.read_text() == text


def test_a_site_with_no_address_links_to_the_files_instead(project):
    project.write("mkdocs.yml", "site_name: Kiln\ntheme: {name: forkpoint}\nplugins: [forkpoint]\n")
    project.write("docs/fire.sh", "echo fire\n")
    project.write("docs/install.md", '# Install\n\n{{ download("fire.sh") }}\n')
    project.build()
    page = project.read("site/install/index.html")
    assert 'href="../fire.sh"' in page
    assert "curl" not in page
