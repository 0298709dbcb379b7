import json
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from forkpoint.catalog.models.agents import Agent
from forkpoint.catalog.versions import clean_version
from forkpoint.check.fetch.fetcher import Copy, Miss
from forkpoint.check.fetch.github import machine_readable
from forkpoint.check.releases.inquiry import Inquiry
from forkpoint.check.releases.sources import ask
from tests.check.server import html


def history(body, tag_prefix=None):
    agent = Agent(name="Tool", changelog="https://example.org/log", tag_prefix=tag_prefix)
    return ask("changelog", Inquiry(agent, SimpleNamespace(get=lambda url: Copy(url, body)), None))


def read(body, tag_prefix=None):
    found = history(body, tag_prefix)
    releases = [] if isinstance(found, Miss) else found.releases
    return {
        release.version: [note.text for note in release.notes] for release in releases if release.is_stable
    }


@pytest.mark.parametrize(
    "heading",
    [
        "## 1.2.0",
        "# [1.2.0](https://example.org/compare/v1.1.0...v1.2.0) (2026-12-01)",
        "## [1.2.0] - 2026-12-01",
        "### v1.2.0",
        "1.2.0\n~~~~~",
        "Version 1.2.0\n^^^^^^^^^^^^^",
        "tool-1.2.0 (2027-02-01)",
        "**1.2.0**",
        "## 01.12.2026: Tool 1.2.0",
        "## Announcements: v1.2.0 - 2026-11-19",
        "## tool@1.2.0",
        "## 2026.12.01 (v1.2.0)",
        "1.2.0 (2026-12-01)\r\n------------------",
        '<Update label="1.2.0" description="December 1, 2026">',
    ],
)
def test_heading_styles(heading):
    assert read(f"Changes\n=======\n\n{heading}\n\n* Added a\n  long **entry**\n") == {
        "1.2.0": ["Added a long entry"]
    }


def test_releases_at_any_depth():
    log = "# [5.0.0](https://example.org/c) (2026-12-01)\n- a\n### [4.9.1]\n- b\n## v4.9.0\n- c"
    assert read(log) == {"5.0.0": ["a"], "4.9.1": ["b"], "4.9.0": ["c"]}


def test_other_numbers_in_headings_are_no_releases():
    log = "## Unreleased\n- x\n## 2.0.0\n### From 1.9\n- a\n```\n## 9.9.9\n```\n## Node 3.12 support\n- b"
    assert read(log) == {"2.0.0": ["From 1.9", "a", "## 9.9.9"]}
    assert [note.text for note in history(log).notes_of("")] == ["Node 3.12 support", "b"]


def test_a_heading_can_say_that_a_release_is_not_out():
    assert list(read("## 3.0.0 (Unreleased)\n## 2.1.0 Beta 2\n## 2026.1.5")) == ["2026.1.5"]


def test_headings_are_entries_too():
    log = "## 2.0.0 - /upload is gone\n### So is /send\n"
    assert read(log) == {"2.0.0": ["/upload is gone", "So is /send"]}


def test_a_feed_whose_titles_vary():
    titles = ["Tool 1.4.0 beta", "Tool 1.3.0", "Version 1.2.0", "SDK 7.0.0", "v1.1.0"]
    items = "".join(f"<item><title>{title}</title></item>" for title in titles)
    assert list(read(f"<rss version='2.0'><channel>{items}</channel></rss>")) == ["1.3.0", "1.2.0", "1.1.0"]


def test_a_web_page():
    page = html("<h2>v1.1.0</h2><h3>Upgrading from 1.0</h3><ul><li>One</li></ul><h2>v1.0.0</h2><p>Two</p>")
    assert read(page) == {"1.1.0": ["Upgrading from 1.0", "One"], "1.0.0": ["Two"]}


def test_github_releases():
    items = [
        {"tag_name": "cli-v2.0.0", "draft": True},
        {"tag_name": "cli-v1.9.0", "prerelease": True},
        {"tag_name": "cli-v1.8.0-alpha.1"},
        {"tag_name": "sdk-v7.0.0", "body": None},
        {"tag_name": "cli-v1.7.0", "body": "## Fixes\r\n- One"},
        {"tag_name": "nightly"},
    ]
    assert read(json.dumps(items), "cli-v") == {"1.7.0": ["Fixes", "One"]}
    assert read(json.dumps([*items, {"tag_name": "v3.0.0"}])) == {"3.0.0": []}


def test_several_products_need_a_prefix():
    tags = json.dumps([{"tag_name": "sdk-v9.0.0"}, {"tag_name": "cli-v1.5.0"}])
    assert "'cli', 'sdk'. Name yours under 'tag_prefix'" in history(tags).reason
    assert history(tags, "cli-v").latest == "1.5.0"


def test_an_atom_feed():
    feed = """<?xml version="1.0"?><feed xmlns="http://www.w3.org/2005/Atom"><entry><title>Spring</title>
        <link href="https://example.org/o/r/releases/tag/cli-v1.7.0"/>
        <content type="html">&lt;p&gt;• Größer&lt;/p&gt;&lt;p&gt;• Two&lt;/p&gt;</content></entry></feed>"""
    assert read(feed, "cli-v") == {"1.7.0": ["Spring", "Größer", "Two"]}


def test_github_addresses():
    assert machine_readable("https://github.com/o/r/releases").startswith(
        "https://api.github.com/repos/o/r/releases?"
    )
    assert (
        machine_readable("https://github.com/o/r/blob/main/A.md")
        == "https://raw.githubusercontent.com/o/r/main/A.md"
    )


PIECES = [
    "## ",
    "\n",
    "1.2",
    ".3",
    "-",
    "v",
    "[",
    "]",
    "{",
    "}",
    '"tag_name":',
    '"',
    ",",
    "```",
    "===",
    "&#0;",
]
STARTS = ["", "[{", "<feed><entry><title>", "<rss><channel><item><title>", "<html><h2>"]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.sampled_from(STARTS), st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=25))
def test_any_document_gives_clean_versions_or_none(start, pieces):
    for version in read(start + "".join(pieces)):
        assert clean_version(version) == version
