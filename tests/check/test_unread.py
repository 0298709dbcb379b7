"""An entry is unread until the lock has it. Numbers and headings label it, and never hide it."""

import json
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from forkpoint.catalog.lock import Lock, NotesRead, dump_lock, read_lock
from forkpoint.catalog.models.agents import Agent
from forkpoint.check import sources
from forkpoint.check.fetch.fetcher import Copy
from forkpoint.check.releases.history import History, Release
from forkpoint.check.releases.inquiry import Inquiry
from forkpoint.check.releases.sources import ask
from forkpoint.check.releases.unread import Watcher, entry_digests, unread_entries
from tests.check.project import PAGE, docs, notes

NEW = "Removed /upload"
OLD = notes(("1.4.0", "Faster start"), ("1.3.0", "Added /upload"))


@pytest.fixture
def watch(project, server):
    """Accepts a fact about /upload with one changelog, and gives the agent's result with the next."""

    def run(before, after, **agent):
        project.agent(changelog=server.serve("/log", before), **agent)
        project.fact(docs(server.serve("/page", PAGE)), subjects=["/upload"], seen="1.4.0")
        project.accept("--new")
        assert project.verdict() == ["ok"]
        server.serve("/log", after)
        return project.check()["agents"][0]

    return run


def labelled(agent):
    return [(entry["release"], entry["text"]) for entry in agent["entries"]]


def tags(*releases):
    return json.dumps([{"tag_name": tag, "body": " ".join(body)} for tag, *body in releases])


def feed(*titles):
    items = "".join(f"<item><title>{title}</title></item>" for title in titles)
    return f"<rss version='2.0'><channel>{items}</channel></rss>"


@pytest.mark.parametrize(
    ("heading", "release", "latest"),
    [
        ("## 1.5.0\n\n**Preview**\n", "1.5.0", "1.5.0"),
        ("## 1.5.0\n\nBeta:\n", "1.5.0", "1.5.0"),
        ("## 1.5.0\n\nUpcoming changes\n", "1.5.0", "1.5.0"),
        ("## 1.5.0: Preview", "1.5.0", "1.5.0"),
        ("## 1.5.0\n- Faster\n## Beta", "1.5.0", "1.5.0"),
        ("## 1.5.0\n### Changes since Tool 1.3.0", "1.5.0", "1.5.0"),
        ("## 1.5.0\n### Bump Node from 18.0.0 to 20.0.0", "1.5.0", "1.5.0"),
        ("## 1.3.9 - 1.5.0", "1.5.0", "1.5.0"),
        ("## v1.4.0...v1.5.0", "1.5.0", "1.5.0"),
        ("## Changes between 1.4.0 and 1.5.0 [3 Jan 2027]", "1.5.0", "1.5.0"),
        ("## Changes between 1.4.0 and 3.0", "3.0", "3.0"),
        ("## 1.4.1 & 1.5.0", "1.5.0", "1.5.0"),
        ("## Tool 1.4.0 => Tool 1.5.0", "1.5.0", "1.5.0"),
        ("## 1.5.0 - Node 2.1.0", "1.5.0", "1.5.0"),
        ("## 1.5.0 - 2.5x faster", "1.5.0", "1.5.0"),
        ("## 1.5.0\n### Tool 2.0.0-beta.1", "1.5.0", "1.5.0"),
        ("## 1.6.0 (yanked due to a bug)", "1.6.0", "1.4.0"),
        ("## 1.6.0\n\n**This release was yanked.**\n", "1.6.0", "1.4.0"),
        ("## 1.4.1-hotfix", "1.4.1-hotfix", "1.4.1-hotfix"),
        ("## 1.5.0-lts", "1.5.0-lts", "1.5.0-lts"),
        ("## 1.5.0-next-gen", "1.5.0-next-gen", "1.5.0-next-gen"),
        ("## 1.4.0a", "1.4.0a", "1.4.0a"),
        ("## 1.4.0-2", "1.4.0-2", "1.4.0"),
        ("## 1.3.1", "1.3.1", "1.4.0"),
        ("## 0.1.0", "0.1.0", "1.4.0"),
        ("## [1.6.0] - 2027-01-03 [YANKED]", "1.6.0", "1.4.0"),
        ("## 2.0.0-rc.1\n- Soon\n## Spring update", "", "1.4.0"),
        ("## Unreleased\n- Soon\n\n**1.5.0**\n", "", "1.4.0"),
        ('# Changelog\n\n<Update label="January 3, 2027" description="v1.5.0">\n', "1.5.0", "1.5.0"),
    ],
)
def test_a_new_entry_is_labelled_and_can_be_cleared(project, watch, heading, release, latest):
    agent = watch(OLD, f"{heading}\n- {NEW}\n\n{OLD}")
    assert (labelled(agent), agent["latest"]) == ([(release, NEW)], latest)
    assert NEW in project.accept("--through", f"tool@{agent['changelog_latest']}").stdout
    assert project.verdict() == ["ok"]
    assert project.check()["agents"][0]["checked"] == latest


@pytest.mark.parametrize(
    ("before", "heading"),
    [
        ("CHANGES FROM 1.3.0 TO 1.4.0\n\n* Faster\n", "CHANGES FROM 1.4.0 TO 1.5.0"),
        ("1.4.0 (2026-05-01)\n* Runs on macOS\n  10.1 (Puma) and later\n", "1.5.0 (2026-06-01)"),
        ("1.4.0 (stable)\n\n* Runs on macOS\n10.1 (Puma)\n", "1.5.0 (stable)"),
        ("1.4.0\n* Runs on Node\n  2.1.0\n1.3.0\n* Slower than\n  1.4.0\n", "1.5.0"),
        ("1.4.0\n\nRuns on macOS\n10.15.7\nand later.\n\n1.3.0\n\nFirst.\n", "1.5.0"),
        (OLD + notes(("5.0.0", "Fixed /upload"), ("4.0.0", "First")), "## 1.5.0"),
        (OLD + notes(("2.0.0", "Fixed /upload"), ("0.9.0", "First")), "## 1.5.0"),
        (notes(("1.4.0", "Faster"), ("5.0.0", "Fixed /upload")), "## 1.5.0"),
    ],
)
def test_old_text_does_not_decide_the_latest_release(watch, before, heading):
    agent = watch(before, f"{heading}\n\n* {NEW}\n\n{before}")
    assert (labelled(agent), agent["checked"], agent["latest"]) == ([("1.5.0", NEW)], "1.4.0", "1.5.0")


@pytest.mark.parametrize(
    "versions", [["1.4.0", "2.0.0"], ["1.4.2", "1.4.1", "2.0.0"], ["1.5.0", "1.4.0", "2.0.0", "1.3.0"]]
)
def test_a_rising_list_or_a_backport_is_no_new_numbering(versions):
    assert History([*map(Release, versions)]).latest == "2.0.0"


def test_a_wrapped_line_stays_in_its_entry():
    history = history_of("1.4.0\n* Runs on Node\n  1.3.5\n* No upload\n  limit\n1.3.0\n* First\n")
    assert [note.text for note in history.notes_of("1.4.0")] == ["Runs on Node 1.3.5", "No upload limit"]


def test_a_changelog_that_is_behind_the_review(project, server):
    project.agent(changelog=(log := server.serve("/log", OLD)))
    project.fact(docs(page := server.serve("/page", PAGE)), subjects=["/upload"], since="2.0.0")
    project.accept("--new", *project.saved({page: PAGE, log: OLD}, version="2.0.0"))
    assert project.verdict() == ["ok"]
    server.serve("/log", notes(("1.5.0", NEW)) + OLD)
    assert project.verdict() == ["review", "changelog-entry"]


@pytest.mark.parametrize(
    ("tag", "releases"),
    [
        ("v1.5.0", ["1.5.0"]),
        ("v9.0.0", [""]),
        ("tool-v2.0.0", ["2.0.0"]),
        ("app-v1.5.0", ["1.5.0"]),
        ("app-v2.0.0", ["2.0.0"]),
        ("sdk-v1.5.0", []),
        ("docs-v7.0.0", []),
    ],
)
def test_tags_that_lose_their_prefix(watch, tag, releases):
    old = [("cli-v1.4.0",), ("sdk-v1.0.0",), ("v0.9.0", "Added /upload")]
    agent = watch(tags(*old), tags((tag, NEW), *old), tag_prefix="cli-v")
    assert labelled(agent) == [(release, NEW) for release in releases]


@pytest.mark.parametrize("backport", ["1.3.9", "1.2.0"])
def test_a_backport_does_not_close_a_gap_in_a_feed(project, watch, backport):
    watch(feed("1.4.0", "1.3.0"), feed("1.7.0", backport, "1.6.0"))
    assert project.verdict(exits=3) == ["unknown", "not-checked"]


@pytest.mark.parametrize(
    ("about", "published", "releases"),
    [({"release_line": "1"}, None, ["1.5.0"]), ({}, "1.5.0", ["1.5.0"])]
    + [({}, published, ["1.5.0", "2.0.0", "2.1.0"]) for published in (None, "2.1.0")],
)
def test_only_the_line_that_the_guide_follows_counts(watch, monkeypatch, about, published, releases):
    registries = {"npm": History([Release(published)])} if published else {}
    monkeypatch.setattr(sources.Sources, "registries", lambda *_: registries)
    listed = tags(("v2.1.0", NEW), ("v1.5.0", NEW), ("v2.0.0", NEW), ("v1.4.0",))
    agent = watch(tags(("v1.4.0",)), listed, **about)
    assert (labelled(agent), agent["latest"]) == ([(release, NEW) for release in releases], releases[-1])


def test_accepting_one_fact_does_not_hide_a_backport_from_another(project, server, watch):
    watch(OLD, OLD.replace("## 1.3.0", f"## 1.3.1\n\n- {NEW}\n\n## 1.3.0"))
    project.fact(docs(f"{server.origin}/page"), name="other", subjects=["start"])
    project.accept("tool/other")
    assert project.verdict() == ["review", "changelog-entry"]


def test_an_older_lock_shows_once_what_it_lacks(project, watch):
    watch(OLD, OLD)
    lock = read_lock(project.root)
    del lock.notes["tool"].releases["1.3.0"]
    project.lock.write_bytes(dump_lock(lock).replace(b"format: 4", b"format: 2"))
    project.accept("--upgrade")
    assert labelled(project.check()["agents"][0]) == [("1.3.0", "Added /upload")]
    assert "Added /upload" in project.accept("--through", "tool@1.4.0").stdout
    assert project.verdict() == ["ok"]
    assert read_lock(project.root).reviews == lock.reviews


def test_a_copy_that_lacks_cited_releases_is_one_item(project, server):
    project.agent(changelog=(log := f"{server.origin}/log"))
    for name, release in (("a", "1.5.0"), ("b", "1.6.0")):
        project.fact({"kind": "changelog", "release": release, "terms": ["new"]}, name=name)
    report = project.check(*project.saved({log: OLD}), exits=3)
    assert [item["facts"] for item in report["items"] if item["label"] == "unknown"] == [["tool/a", "tool/b"]]


NUMBERS = st.lists(st.integers(0, 6), min_size=2, max_size=3).map(lambda parts: ".".join(map(str, parts)))
SUFFIXES = st.sampled_from(["", "", "a", "-1", "-hotfix", "-lts", ".post1", "p2", "+build.5"])
FORMS = st.sampled_from(
    [
        "{}",
        "v{}",
        "[{}] - 2027-01-03",
        "Tool {} released",
        "SDK {}",
        "{} [YANKED]",
        "{}: Preview",
        "1.3.0 - {}",
        "Changes since {}",
        "From {} to 1.0",
        "3 January 2027",
        "Spring",
        "Beta",
        "{} support",
    ]
)
OPENINGS = st.sampled_from(["", "**Preview**", "Beta:", "Upcoming", "### Alpha", "#### Since Tool 1.0.0"])


def history_of(text):
    agent = Agent(name="Tool", changelog="https://example.org/log.md")
    return ask("changelog", Inquiry(agent, SimpleNamespace(get=lambda url: Copy(url, text)), None))


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(NUMBERS, min_size=1, max_size=4),
    st.sampled_from(["", "## Unreleased\n- Soon\n", "## 9.0.0-rc.1\n- Soon\n"]),
    st.tuples(st.sampled_from(["#", "##"]), FORMS, NUMBERS, SUFFIXES, OPENINGS),
    st.integers(0, 4),
)
def test_no_released_heading_hides_a_new_entry(versions, waiting, new, position):
    sections = [notes((version, f"Fixed /upload, part {index}")) for index, version in enumerate(versions)]
    before = history_of("".join(sections))
    held = NotesRead(releases={version: entry_digests(before, version) for version in before.versions})
    marks, form, number, suffix, opening = new
    sections.insert(position, f"{marks} {form.format(number + suffix)}\n\n{opening}\n\n- {NEW}\n\n")
    after = history_of(waiting + "".join(sections))
    watcher = Watcher("tool/limit", ["/upload"], before.latest)
    entries = unread_entries(
        after, after.latest_out(None, before.latest), [watcher], Lock(notes={"tool": held})
    )
    assert NEW in [entry.text for entry in entries]
