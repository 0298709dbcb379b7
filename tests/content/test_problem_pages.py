"""Every problem page keeps its shape, and each rule of that shape can fail."""

import pytest

from tests.content.problem_shape import faults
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
    ],
)
def test_each_rule_can_fail(old, new, fault):
    assert old in SOUND
    assert fault in " ".join(faults(SOUND.replace(old, new)))
