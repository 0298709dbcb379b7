"""Whatever its shape, a changelog hides no entry that names a subject."""

import pytest

from tests.check.project import PAGE, docs

OLD = "## 1.4.0\n\n- Faster start\n"
ENTRY = "- Removed `/upload`\n"


@pytest.fixture
def publish(project, server):
    """Gives a function that serves a changelog, and accepts a fact about /upload with the first."""
    project.agent(changelog=f"{server.origin}/log")
    project.fact(docs(server.serve("/page", PAGE)), subjects=["/upload"])

    def serve(changelog):
        server.serve("/log", changelog)
        project.accept("--new")

    return serve


def entries(project):
    return [entry["text"] for entry in project.check()["agents"][0]["entries"]]


def feed(*titles):
    items = "".join(
        f"<item><title>{title}</title><description>{text}</description></item>" for title, text in titles
    )
    return f"<rss version='2.0'><channel>{items}</channel></rss>"


@pytest.mark.parametrize(
    "changelog",
    [
        f"## Tool 2.1.58 released\n{ENTRY}{OLD}",
        f"## 2.2.0 - Preview pane\n{ENTRY}{OLD}",
        f"## 2026-11-30\n{ENTRY}{OLD}",
        f"{OLD}## 2026-11-30\n{ENTRY}",
        f"## Unreleased\n- Soon\n## Spring update\n{ENTRY}{OLD}",
        f"# Changelog\n\n**1.5.0**\n\n{ENTRY}{OLD}",
        f"## 1.5.0\n- Faster\n# Breaking changes\n{ENTRY}{OLD}",
        f"## 1.5.0\n### 1.2 users must act\n{ENTRY}{OLD}",
        f"## 1.5.0\n- Faster\n## Upgrading from 1.0.0\n{ENTRY}{OLD}",
        f"## 1.5.0\n- Faster\n## 1.5.0rc1\n{ENTRY}{OLD}",
        f"## 1.5.0\n{ENTRY}## 1.5.0-beta.1\n{ENTRY}{OLD}",
        f"## 1.4.0.post1\n{ENTRY}{OLD}",
        f"{OLD}{ENTRY}",
        f"1.5.0\n~~~~~\n\n{ENTRY}\n1.4.0\n~~~~~\n\n- Faster start\n",
        f"tool-1.5.0 (2027-02-01)\n{ENTRY}tool-1.4.0 (2027-01-01)\n- Faster start\n",
        feed(("Announcing Tool 2.2.0", "Removed `/upload`"), ("1.4.0", "Faster start")),
        feed(("Spring update", "Removed `/upload`"), ("1.4.0", "Faster start")),
    ],
)
def test_an_entry_is_reported_once_and_can_be_cleared(project, publish, changelog):
    publish(OLD)
    publish(changelog)
    assert project.verdict(exits=0) == ["review", "changelog-entry"]
    project.accept("--through", f"tool@{project.check()['agents'][0]['changelog_latest']}")
    assert project.verdict() == ["ok"]


@pytest.mark.parametrize(
    "upcoming",
    ["## Version 1.5.0\n\nUnreleased\n", "## 1.5.0 (TBD)\n", "## 1.5.0.dev0\n", "## 1.5.0\n\nSoon!\n"],
)
def test_a_release_that_was_not_out_when_it_was_read(project, publish, upcoming):
    publish(f"{upcoming}\n- Faster\n{OLD}")
    project.run("accept", "--through", "tool@1.5.0")
    publish(f"## 1.5.0\n\n- Faster\n{ENTRY}{OLD}")
    assert entries(project) == ["Removed `/upload`"]


@pytest.mark.parametrize("upcoming", ["## Unreleased\n", "## 1.5.0rc1\n", "## 1.5.0\n\nUnreleased\n\n"])
def test_what_is_not_out_yet_waits(project, publish, upcoming):
    publish(OLD)
    publish(f"{upcoming}{ENTRY}{OLD}")
    assert project.verdict() == ["ok"]
    assert project.check()["agents"][0]["latest"] == "1.4.0"


def test_an_entry_added_to_a_release_that_was_read(project, publish):
    publish(OLD)
    publish(f"## 1.5.0\n- Fixed `/upload`\n{OLD}")
    project.accept("--through", "tool@1.5.0")
    publish(f"## 1.5.0\n* Fixed   **`/upload`**\n\n{ENTRY}{OLD}")
    assert entries(project) == ["Removed `/upload`"]
    assert "Removed `/upload`" in project.accept("tool/limit").stdout
    assert project.verdict() == ["ok"]


def test_a_changelog_that_was_cut_back(project, publish):
    publish(OLD)
    publish("## 1.7.0\n- Faster\n")
    assert project.verdict(exits=3) == ["unknown", "not-checked"]
    project.accept("tool/limit")
    assert project.verdict()[0] == "unknown"
    assert "no notes between 1.4.0 and 1.7.0" in project.accept("--through", "tool@1.7.0").stdout
    assert project.verdict() == ["ok"]


def test_text_without_any_release_is_unknown(project, publish):
    publish(OLD)
    publish(f"## Spring\n{ENTRY}")
    assert project.verdict(exits=3) == ["unknown", "not-checked"]


def test_accepting_new_facts_shows_earlier_entries_and_leaves_them_unread(project, server, publish):
    server.serve("/log", f"## 1.5.0\n{ENTRY}## 1.0.0\n- First\n")
    assert "Still unread: 1.5.0: Removed `/upload`" in project.accept("--new").stdout
    assert project.verdict() == ["review", "changelog-entry"]


def test_a_cited_entry_that_is_reworded(project, server, publish):
    project.fact({"kind": "changelog", "release": "1.4.0", "terms": ["faster start"]})
    publish(OLD)
    publish(OLD.replace("Faster start", "Faster start, on Linux"))
    assert project.verdict() == ["review", "passage-reworded"]
    assert project.check()["facts"][0]["findings"][0]["before"] == "Faster start"


def test_entries_that_change_or_remove_something_come_first(project, publish):
    publish(OLD)
    publish(f"## 1.6.0\n### Removed\n- `/upload` and more\n## 1.5.0\n- Fixed `/upload`\n{ENTRY}{OLD}")
    expected = ["Removed `/upload`", "`/upload` and more", "Fixed `/upload`"]
    assert entries(project) == expected
    assert project.check()["items"][0]["entries"] == expected
