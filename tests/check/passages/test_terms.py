"""Terms match as whole tokens, whatever the markup."""

import pytest

from forkpoint.check.passages.terms import has_term
from forkpoint.documents.inline import plain


@pytest.mark.parametrize(
    ("text", "term"),
    [
        ("It RUNS&nbsp;<em>once</em>\nper **session**.", "runs once per session"),
        ("So it’s optional", "it's optional"),
        ("So it's optional", "it’s optional"),
        (r"About \$13 for max\_turns", "$13 for max_turns"),
        ("See [the _cache_ page](/a/b_(c)) now", "cache page now"),
        ("Fixed `/fork` losing history", "/fork"),
        ("Use `/clear`/`/reset`.", "/clear"),
        ("Use `/clear`/`/reset`.", "/reset"),
        ("Pass --depth=3", "--depth"),
        ("Kept in ~/.tool/<project>/state", "~/.tool/<project>/state"),
        ("Define `__init__` first", "__init__"),
        ("Start a line with `!` to run it", "!"),
        ("The agent's limit", "agent"),
        ("Press <kbd>Ctrl</kbd>+<kbd>B</kbd>", "Ctrl+B"),
        ("A fork can’t fork", "fork cannot"),
        ("每次上传最多500MB", "上传"),
        ("Auto compact is on", "auto-compact"),
    ],
)
def test_matches(text, term):
    assert has_term(plain(text), term)


@pytest.mark.parametrize(
    ("text", "term"),
    [
        ("You can fork it", "/fork"),
        ("You can fork it", "--fork"),
        ("Run /fork", "fork"),
        ("Run /fork-all", "/fork"),
        ("Pass --fork-session", "--fork"),
        ("See docs/fork or /fork/notes", "/fork"),
        ("See [this](/fork)", "/fork"),
        ("Up to 150 files", "15"),
        ("Half is 0.55", "0.5"),
        ("Up to 16,000", "16"),
        ("It can't resume", "can"),
        ("Set TOOL_MAX_TURNS", "TOOL_MAX"),
        ("Shown <!-- hidden --> {/* hidden */}", "hidden"),
        ("Hello!", "!"),
        ("Anything", ""),
    ],
)
def test_does_not_match(text, term):
    assert not has_term(plain(text), term)
