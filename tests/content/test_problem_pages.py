"""Every problem page keeps its shape, and each rule of that shape can fail."""

import pytest

from tests.content.problem_shape import dead_ends, faults
from tests.support.project import REPOSITORY

PAGES = sorted(set((REPOSITORY / "docs" / "problems").glob("*.md")) - {REPOSITORY / "docs/problems/index.md"})

SOUND = """\
---
agents: [claude-code, codex]
---
# It is full

## Fix

=== "Claude Code"

    1. Save it.

        ```text
        /export chat.txt
        ```

    2. Shorten it. {{ cite("claude-code/compact") }}

        {{ line("compact", "claude-code") }}

=== "Codex"

    1. Type `/status`.
    2. Read the size.

=== "Gemini CLI"

    We know of no way in Gemini CLI.

=== "Copilot CLI"

    We know of no way in Copilot CLI.

=== "OpenCode"

    We know of no way in OpenCode.

## Cause

It grew. {{ fact("codex/compact") }}

## Prevention

## Versions
"""


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_a_problem_page_can_be_followed_to_the_letter(page):
    assert faults(page.read_text(encoding="utf-8")) == []


def test_a_sound_page_has_no_fault():
    assert faults(SOUND) == []


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("## Cause", "## Why", "The sections must be"),
        ("agents: [claude-code, codex]", "group: Other", "List the agents"),
        ("[claude-code, codex]", "[codex]", "must name it"),
        ('"Codex"', '"Codex CLI"', "exact names"),
        ('=== "OpenCode"\n', "", "The tabs must be"),
        ("We know of no way in OpenCode.", "Do as in Codex.", "must start with"),
        ("Read the size.", '{{ fact("codex/context-size") }}', "quotes a fact"),
        ("It grew.", "Or use this:", "half a sentence"),
        ("2. Read", "Read", "numbered steps"),
        ("`/status`", "`/autocompact 300k`", "Codex is handed '/autocompact'"),
        ("Read the size.", "Edit `~/.claude/settings.json`.", "Codex is handed '.claude'"),
        ("Read the size.", 'Go. {{ cite("claude-code/clear") }}', "Codex is handed 'claude-code'"),
        ("## Fix\n", "## Fix\n\nType `/branch`.\n", "Codex is handed '/branch'"),
        ("/export chat.txt", "/context", "loses what is only in the chat"),
        ('line("compact"', 'line("rewind"', "loses the later turns"),
        ('line("compact"', 'line("rewind"', "loses files"),
        ("/export chat.txt", "/resume resume old", "loses the turns since a mark"),
        ("/export chat.txt", "git restore app.py", "loses uncommitted edits"),
        ("Read the size.", "Run `codex delete old`.", "loses a whole session"),
        ("[claude-code, codex]", "[claude-code, codex, opencode]", "numbered steps"),
        ("    1. Type `/status`.", "    We know of no way.\n\n    1. Type `/status`.", "and only then"),
        ("/export chat.txt", '{{ prompt("clear", "save") }}', "never read back"),
        ("## Versions\n", '## Versions\n\n{{ versions("opencode/new") }}\n', "cites no fact about it"),
    ],
)
def test_each_rule_can_fail(old, new, fault):
    assert old in SOUND
    assert fault in " ".join(faults(SOUND.replace(old, new)))


def read(path):
    return (REPOSITORY / "docs" / path).read_text(encoding="utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_an_agents_steps_link_only_to_pages_with_steps_for_it(page):
    assert dead_ends(f"problems/{page.name}", read) == []


@pytest.mark.parametrize(
    ("link", "path"), [("b.md", "problems/b.md"), ("../recipes/b.md#top", "recipes/b.md")]
)
@pytest.mark.parametrize(("agents", "count"), [("[claude-code, codex]", 0), ("[claude-code, opencode]", 1)])
def test_a_link_to_a_page_that_only_says_none_is_known_is_a_dead_end(link, path, agents, count):
    pages = {
        "problems/a.md": SOUND.replace("Read the size.", f"[Go on]({link})."),
        path: SOUND.replace("[claude-code, codex]", agents),
    }
    assert len(dead_ends("problems/a.md", pages.__getitem__)) == count
