import json
import os
import subprocess
import sys
import time

import pytest

from forkpoint.check.releases import github
from tests.check.project import PAGE, docs, notes
from tests.check.server import Reply

FIRST = ("1.0.0", "Added `/upload`, for files of 20 MB")
FIX = ("1.0.1", "Fixed `/upload` dropping large files", "Fixed /upload-all and /uploads", "Faster start")


@pytest.fixture
def publish(project, server):
    """Accepts a fact about /upload at 1.0.0, and gives a function that replaces the changelog."""
    project.agent(changelog=server.serve("/log", notes(FIRST)))
    project.fact(docs(server.serve("/page", PAGE)), subjects=["/upload"])
    project.accept("--new")
    return lambda *releases: server.serve("/log", notes(*releases))


@pytest.fixture
def npm(tmp_path, monkeypatch):
    """Puts a stand-in for the npm client first on the path."""

    def install(answer, exits=0):
        program = tmp_path / "npm"
        program.write_text(f"#!/bin/sh\necho '{json.dumps(answer)}'\nexit {exits}\n")
        program.chmod(0o755)
        monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)

    return install


def unread(project, *arguments):
    return [
        (entry["release"], *entry["facts"]) for entry in project.check(*arguments)["agents"][0]["entries"]
    ]


def test_a_later_entry_is_reported_once_until_it_is_read(project, server, publish):
    project.fact(docs(f"{server.origin}/page"), name="large", subjects=["large files", "/upload"])
    project.accept("--new")
    publish(("1.0.2", "Removed /upload"), FIX, FIRST)
    assert project.verdict(exits=0) == ["review", "changelog-entry", "changelog-entry"]
    assert project.run("check").stdout.count("dropping large files") == 1
    project.accept("--through", "tool@1.0.1")
    assert unread(project) == [("1.0.2", "tool/large", "tool/limit")]
    project.accept("--through", "tool@v1.0.2")
    project.accept("--through", "tool@1.0.1")
    assert project.verdict("--strict", exits=0) == ["ok"]
    assert project.check()["agents"][0]["checked"] == "1.0.2"


def test_a_mark_does_not_hide_entries_from_a_later_fact_or_subject(project, server, publish):
    publish(FIX, FIRST)
    project.accept("--through", "tool@1.0.1")
    project.fact(docs(f"{server.origin}/page"), name="late", subjects=["/upload"])
    project.fact(docs(f"{server.origin}/page"), subjects=["/upload", "start"])
    assert unread(project) == [("1.0.1", "tool/late"), ("1.0.1", "tool/limit")]


def test_a_mark_covers_only_the_releases_that_the_copy_held(project, publish):
    publish(("1.0.20", "Faster"), FIRST)
    assert "no notes between 1.0.0 and 1.0.20" in project.accept("--through", "tool@1.0.20").stdout
    publish(("1.0.20", "Faster"), FIX, FIRST)
    assert unread(project) == [("1.0.1", "tool/limit")]


def test_a_mark_needs_the_notes_to_exist_and_be_readable(project, server, publish):
    assert "ends at 1.0.0" in project.accept("--through", "tool@1.1.0", exits=2).stderr
    server.serve("/log", Reply(status=403))
    project.accept("--through", "tool@1.0.0", exits=3)
    assert project.verdict(exits=3) == ["unknown", "not-checked"]


def test_an_old_saved_page_leaves_later_entries_unread(project, server, publish):
    log = project.saved({f"{server.origin}/log": notes(FIX, FIRST)}, "log", version="1.0.1")
    page = project.saved({f"{server.origin}/page": PAGE}, version="1.0.0")
    project.accept("tool/limit", *log, *page)
    assert unread(project, *log, *page) == [("1.0.1", "tool/limit")]


def test_reading_the_live_page_again_covers_the_releases_so_far(project, publish):
    publish(FIX, FIRST)
    assert "dropping large files" in project.accept("tool/limit").stdout
    assert project.verdict() == ["ok"]


def test_a_cited_entry_covers_later_ones_only_once_they_are_shown(project, publish):
    publish(FIX, FIRST)
    cited = {"kind": "changelog", "release": "1.0", "terms": ["/upload", "20 MB"]}
    project.fact(cited, name="cited", subjects=["/upload"])
    assert "(1.0, " in project.accept("--new").stdout
    assert project.verdict(name="cited") == ["review", "changelog-entry"]
    assert "dropping large files" in project.accept("tool/cited").stdout
    assert project.verdict(name="cited") == ["ok"]


@pytest.mark.parametrize(
    ("release", "kind"), [("1.0.1", "terms-absent"), ("0.9.0", "release-absent"), ("3.0.0", "release-absent")]
)
def test_a_cited_release_must_hold_the_terms(project, publish, release, kind):
    publish(FIX, FIRST)
    project.fact({"kind": "changelog", "release": release, "terms": ["20 MB"]})
    assert project.verdict(exits=1) == ["stale", "edited", kind]
    project.accept("tool/limit", exits=1)


@pytest.mark.parametrize(
    ("checked", "latest", "kinds"), [("3.2.9", "3.2.10", ["new-release"]), ("3.2.10", "3.2.9", [])]
)
def test_releases_compare_as_numbers(project, publish, checked, latest, kinds):
    publish((checked, "Faster"), FIRST)
    project.accept("tool/limit")
    publish((latest, "Faster"), FIRST)
    (agent,) = project.check(exits=0)["agents"]
    assert (agent["checked"], agent["latest"]) == (checked, latest)
    assert [finding["kind"] for finding in agent["findings"]] == kinds


@pytest.mark.parametrize("answer", ["1.1.0", ["1.1.0"]], ids=["npm 11", "npm 12"])
def test_a_changelog_that_lags_npm(project, server, publish, npm, answer):
    project.agent(changelog=f"{server.origin}/log", npm="tool")
    project.fact({"kind": "changelog", "release": "1.1.0", "terms": ["new"]}, name="ahead")
    npm(answer)
    (agent,) = project.check()["agents"]
    assert (agent["latest"], agent["findings"][0]["kind"]) == ("1.1.0", "changelog-lags")
    assert project.verdict(name="ahead")[0] == "unknown"


def test_a_failing_npm_is_not_taken_for_up_to_date(project, npm):
    project.agent(npm="tool")
    npm({"error": {"code": "E503"}}, exits=1)
    assert "E503" in project.run("check", exits=3).stdout


def test_a_feed_that_no_longer_reaches_the_last_review(project, server, publish):
    server.serve("/log", "<rss version='2.0'><channel><item><title>v1.5.0</title></item></channel></rss>")
    assert project.verdict(exits=3) == ["unknown", "not-checked"]
    project.accept("--through", "tool@1.5.0")
    assert project.verdict(exits=0) == ["ok"]


def test_a_cited_release_may_leave_a_feed_once_it_was_accepted(project, server, publish):
    cited = {"kind": "changelog", "release": "1.0.0", "terms": ["20 MB"]}
    project.fact(cited)
    project.accept("tool/limit")
    project.fact(cited, name="new")
    server.serve("/log", "<rss version='2.0'><channel><item><title>v1.5.0</title></item></channel></rss>")
    assert (project.verdict()[0], project.verdict(name="new")[0]) == ("ok", "unknown")


@pytest.mark.parametrize(
    ("subject", "entry", "status"),
    [
        ("Model 5", "Added `model-5-5` and Model 5.6", "ok"),
        ("Model 5", "Removed `model-5-20260101`", "review"),
        ("Model 5.5", "Added `model-5-5`", "review"),
        ("model-5-5", "Added `model-5-5`", "review"),
    ],
)
def test_a_number_in_a_subject_matches_whole(project, server, publish, subject, entry, status):
    project.fact(docs(f"{server.origin}/page"), subjects=[subject])
    publish(("1.0.1", entry), FIRST)
    assert project.verdict()[0] == status


def test_npm_does_not_outlive_an_interrupted_run(project, tmp_path):
    project.agent(npm="tool")
    project.write("npm", '#!/bin/sh\necho $$ > "$0.new"\nmv "$0.new" "$0.pid"\nexec sleep 30\n').chmod(0o755)
    path = {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}", "TMPDIR": str(tmp_path)}
    stoppable = "import signal; signal.signal(15, signal.default_int_handler); import forkpoint.__main__"
    run = subprocess.Popen([sys.executable, "-c", stoppable, "check"], cwd=tmp_path, env=os.environ | path)
    while run.poll() is None and not (tmp_path / "npm.pid").exists():
        time.sleep(0.05)
    run.terminate()
    assert run.wait() == 130
    assert not list(tmp_path.glob("forkpoint-npm-*"))
    with pytest.raises(ProcessLookupError):
        os.kill(int((tmp_path / "npm.pid").read_text()), 0)


def paged(server, *pages):
    for number, tags in enumerate(pages, start=1):
        link = {"Link": f'<{server.origin}/log?page={number + 1}>; rel="next"'} if pages[number:] else {}
        body = json.dumps(
            [{"tag_name": tag, "body": "" if tag == "v1.0.0" else "* Changed /upload"} for tag in tags]
        )
        server.serve("/log" if number == 1 else f"/log?page={number}", Reply(body, headers=link))


def test_pages_of_releases_are_followed_back_to_the_last_review(project, server, publish):
    paged(server, ["v2.1.0-rc.1", "v0.9.5"], ["v2.0.0"], ["v1.0.0"], ["v0.9.0"])
    assert unread(project) == [("0.9.5", "tool/limit"), ("2.0.0", "tool/limit")]
    assert "/log?page=4" not in server.paths()


def test_a_cap_on_pages_gives_unknown(project, server, publish, monkeypatch):
    monkeypatch.setattr(github, "MAX_PAGES", 2)
    paged(server, ["v2.1.0-rc.2"], ["v2.1.0-rc.1"], ["v2.0.0"])
    assert project.check(exits=3)["agents"][0]["latest"] is None


def test_what_was_read_before_a_failing_page_counts(project, server, publish):
    project.fact(docs(f"{server.origin}/page"), name="recent", since="2.0.0", subjects=["/upload"])
    paged(server, ["v2.1.0", "v2.0.0"], ["v1.0.0"])
    server.serve("/log?page=2", Reply(status=504))
    assert project.verdict(name="recent") == ["review", "changelog-entry", "never-accepted"]
    assert project.verdict() == ["unknown", "changelog-entry", "changelog-entry", "not-checked"]


def test_paging_stops_at_the_oldest_unread_release(project, server, publish):
    paged(server, ["v3.0.0", "v2.0.0"], ["v1.5.0"], ["v1.0.0"])
    project.accept("--through", "tool@2.0.0")
    server.requests.clear()
    assert unread(project) == [("3.0.0", "tool/limit")]
    assert sorted(server.paths()) == ["/log", "/page"]


def test_pypi_is_asked_through_pip_and_its_own_index(project, server, monkeypatch):
    files = "".join(f'<a href="tool-{version}.tar.gz">tool</a>' for version in ("1.9", "1.10", "2.0rc1"))
    server.serve("/simple/tool/", f"<!doctype html><html><body>{files}</body></html>")
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_INDEX_URL", f"{server.origin}/simple/")
    project.agent(pypi="tool")
    assert project.check(exits=0)["agents"][0]["latest"] == "1.10"
    project.agent(pypi="other")
    assert "pip found no release of other" in project.run("check", exits=3).stdout
