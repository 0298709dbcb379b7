"""Every problem page keeps its shape, and each rule of that shape can fail."""

import re

import pytest

from tests.content.problem_shape import as_read_by, faults, fix_of, readers_of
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
    ],
)
def test_each_rule_can_fail(old, new, fault):
    assert old in SOUND
    assert fault in " ".join(faults(SOUND.replace(old, new)))


def test_no_step_leads_to_a_page_with_nothing_for_its_reader():
    pages = {page.name: page.read_text(encoding="utf-8") for page in PAGES}
    dead_ends = [
        f"{name} sends a reader of {agent} to {target}"
        for name, page in pages.items()
        for agent in readers_of(page)
        for target in re.findall(r"\]\(([\w-]+\.md)", as_read_by(agent, fix_of(page)))
        if agent not in readers_of(pages[target])
    ]
    assert dead_ends == []
