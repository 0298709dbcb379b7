import datetime
import subprocess
import sys
import threading

import pytest

from forkpoint.catalog.lock import read_lock
from tests.check.project import PAGE, docs, notes
from tests.check.server import Reply

URL = "https://docs.example/page"
RUN = {"kind": "run", "release": "1.4.0", "date": "2026-04-02", "note": "A larger file was refused."}


def recorded(project):
    review = read_lock(project.root).reviews["tool/limit"]
    return review.date and review.date.isoformat(), review.version


def test_accept_shows_the_passage_and_locks_none_of_its_words(project, server):
    project.agent(changelog=server.serve("/log", notes(("1.2.0", "Faster"))))
    project.fact(docs(server.serve("/page", PAGE)))
    before = datetime.datetime.now(datetime.UTC).date().isoformat()
    assert "An upload may be 20 MB at most." in project.accept("tool/limit").stdout
    date, version = recorded(project)
    assert (date >= before, version) == (True, "1.2.0")
    assert "upload" not in project.lock.read_text()


@pytest.mark.parametrize(
    ("about", "expected"),
    [
        ({"date": "2026-03-01", "version": "1.1.0"}, ("2026-03-01", "1.1.0")),
        ({"version": "v1.10"}, (None, "1.10")),
        ({}, (None, None)),
    ],
)
def test_a_review_has_the_date_and_version_of_the_saved_page(project, about, expected):
    project.agent(changelog="https://docs.example/log")
    project.fact(docs(URL), RUN)
    log = project.saved({"https://docs.example/log": notes(("9.0.0", "New"))}, "log", version="9.0.0")
    project.accept("--new", *project.saved({URL: PAGE}, **about), *log)
    assert recorded(project) == expected


def test_a_review_is_as_old_as_its_oldest_page(project):
    project.fact(docs(URL), docs(f"{URL}2"))
    old = project.saved({URL: PAGE}, "old", date="2026-01-01", version="1.9.0")
    project.accept("--new", *old, *project.saved({f"{URL}2": PAGE}, date="2026-02-01", version="1.10.0"))
    assert recorded(project) == ("2026-01-01", "1.9.0")


@pytest.mark.parametrize(
    ("start", "more", "expected"),
    [
        ({"since": "1.4.0"}, [RUN], ("2026-04-02", "1.4.0")),
        ({"seen": "1.4.0"}, [RUN], ("2026-04-02", "1.4.0")),
        ({"since": "1.2.0"}, [RUN, docs(f"{URL}2")], ("2026-02-01", "1.3.0")),
        ({"since": "1.4.0"}, [], ("2026-01-01", None)),
        ({"seen": "1.4.0"}, [], ("2026-01-01", "1.1.0")),
    ],
)
def test_a_page_from_before_the_statement_does_not_date_its_review(project, start, more, expected):
    project.fact(docs(URL), *more, **start)
    old = project.saved({URL: PAGE}, "old", date="2026-01-01", version="1.1.0")
    project.accept("--new", *old, *project.saved({f"{URL}2": PAGE}, date="2026-02-01", version="1.3.0"))
    assert recorded(project) == expected


def test_entries_after_the_oldest_page_stay_unread_whatever_dates_the_review(project):
    project.agent(changelog=f"{URL}/log")
    project.fact(docs(URL), RUN, seen="1.4.0", subjects=["/upload"])
    log = notes(("1.2.0", "Fixed /upload"), ("1.1.0", "Faster"))
    saved = project.saved({URL: PAGE, f"{URL}/log": log}, version="1.1.0")
    project.accept("--new", *saved)
    assert project.verdict(*saved) == ["review", "changelog-entry"]
    assert project.check(*saved)["agents"][0]["checked"] == "1.1.0"


@pytest.mark.parametrize(("anchor", "warned"), [("#colours", True), ("#limits", False), ("#manual", False)])
def test_accept_says_when_the_passage_is_outside_the_cited_section(project, anchor, warned):
    project.fact(docs(URL + anchor))
    assert ("from elsewhere" in project.accept("--new", *project.saved({URL: PAGE})).stdout) == warned


def test_no_hint_to_accept_what_could_not_be_read(project):
    project.fact(docs(URL))
    assert "accept" not in project.run("check", *project.saved({})).stdout.split("1 fact")[1]
    assert "accept --new" in project.run("check", *project.saved({URL: PAGE})).stdout


@pytest.mark.parametrize(
    ("evidence", "expected"),
    [(RUN, ("2026-04-02", "1.4.0")), ({"kind": "source", "release": "1.3.0"}, ("2026-05-01", "1.3.0"))],
)
def test_evidence_that_needs_no_fetch_keeps_its_own_date(project, evidence, expected):
    project.fact(evidence)
    project.accept("--new")
    assert recorded(project) == expected


@pytest.mark.parametrize(("page", "exits"), [("# Empty", 1), (Reply(status=404), 1), (Reply(PAGE, 503), 3)])
def test_new_records_what_it_can_and_names_the_rest(project, server, page, exits):
    project.fact(docs(server.serve("/page", PAGE)))
    project.fact(docs(server.serve("/other", page)), RUN, name="other")
    assert "facts/tool/other.yml:" in project.accept("--new", exits=exits).stderr
    assert list(read_lock(project.root).reviews) == ["tool/limit"]


def test_new_leaves_changed_and_edited_facts_alone(project, server):
    url = server.serve("/page", PAGE)
    project.fact(docs(url))
    project.fact(docs(url), name="edited")
    project.accept("--new")
    before = project.lock.read_bytes()
    server.serve("/page", PAGE.replace("at most", "at most, except on a trial, where 5 MB is the limit"))
    project.fact(docs(url), name="edited", text="Another claim.")
    project.accept("--new")
    assert project.lock.read_bytes() == before
    assert project.verdict()[0] != "ok"
    project.accept("tool/limit")
    assert project.verdict() == ["ok"]


@pytest.mark.parametrize(
    "arguments",
    [(), ("--new", "tool/limit"), ("--through", "1.0"), ("--through", "tol@1.0"), ("--through", "tool@1.0")],
)
def test_bad_usage(project, arguments):
    project.fact(RUN)
    project.accept(*arguments, exits=2)
    assert not project.lock.exists()


def test_a_deleted_fact_leaves_the_lock(project):
    project.fact(RUN)
    project.fact(RUN, name="old")
    project.accept("--new")
    (project.root / "decision_data/facts/tool/old.yml").unlink()
    project.accept("tool/limit")
    assert list(read_lock(project.root).reviews) == ["tool/limit"]


def test_runs_at_once_lose_nothing(project, server):
    names = ["a", "b", "c"]
    # No run gets its page before all have read the lock as it was.
    barrier = threading.Barrier(len(names), timeout=15)
    url = server.serve("/page", lambda _: (barrier.wait(), PAGE)[1])
    for name in names:
        project.fact(docs(url), name=name)
    command = [sys.executable, "-m", "forkpoint", "accept", "-C", project.root]
    runs = [subprocess.Popen([*command, f"tool/{name}"], stdout=subprocess.DEVNULL) for name in names]
    assert [run.wait() for run in runs] == [0, 0, 0]
    assert list(read_lock(project.root).reviews) == [f"tool/{name}" for name in names]


def test_a_kill_in_mid_write_leaves_the_lock_and_the_next_run_whole(project):
    project.fact(RUN)
    project.accept("--new")
    before = project.lock.read_bytes()
    project.fact(RUN, name="other")
    dying = "import os; os.fsync = lambda _: os._exit(9); from forkpoint.cli import main; main()"
    assert (
        subprocess.run([sys.executable, "-c", dying, "accept", "--new", "-C", project.root]).returncode == 9
    )
    assert project.lock.read_bytes() == before
    project.accept("--new")
    assert len(read_lock(project.root).reviews) == 2


TABLE = """\
| Plan | Size (MB) | Share |
|---|---|---|
| Free | 20 | 10% |

It keeps 200K tokens for five days.
"""


@pytest.mark.parametrize(
    ("page", "term", "value", "exits"),
    [
        (PAGE, "upload", "20 MB", 0),
        (PAGE, "upload", "20MB", 0),
        (PAGE, "upload", "9 TB", 1),
        (PAGE, "upload", "20 GB", 1),
        (PAGE, "upload", "2", 1),
        (PAGE, "upload", "dark", 1),
        (PAGE.replace("at most", "or, in all, 5 GB"), "upload", "20 GB", 1),
        (TABLE, "Free", "20 MB", 0),
        (TABLE, "Free", "0.1", 0),
        (TABLE, "keeps", "200000", 0),
        (TABLE, "keeps", "5 days", 0),
        (TABLE, "keeps", "200", 1),
    ],
)
def test_the_value_must_be_in_the_evidence(project, page, term, value, exits):
    project.fact(docs(URL, term), text="It is {value}.", value=value)
    result = project.accept("--new", *project.saved({URL: page}), exits=exits)
    assert project.lock.exists() == (f"The value '{value}' is not in the evidence" not in result.stderr)


def test_a_note_may_say_how_the_value_follows(project):
    project.fact(docs(URL) | {"note": "20 MB is 20,000 kB."}, text="It is {value}.", value="20000 kB")
    project.accept("--new", *project.saved({URL: PAGE}))


def test_accept_shows_a_figure_that_the_passage_lacks(project):
    project.fact(docs(URL), text="One upload may be 20 MB, and lasts 30 days.")
    assert "The claim gives 30, which" in project.accept("--new", *project.saved({URL: PAGE})).stdout


def test_a_dry_run_shows_the_same_and_writes_nothing(project):
    project.fact(docs(URL))
    saved = project.saved({URL: PAGE})
    files = sorted(project.root.rglob("*"))
    shown = project.accept("--new", "--dry-run", *saved).stdout
    assert sorted(project.root.rglob("*")) == files
    assert shown.replace("would accept", "accepted") == project.accept("--new", *saved).stdout


def test_a_dangling_folder_of_facts_empties_nothing(project):
    project.agent(changelog=URL)
    project.fact(RUN)
    project.accept("--new", *(saved := project.saved({URL: notes(("1.4.0", "New"))})))
    before, facts = project.lock.read_bytes(), project.root / "decision_data/facts"
    facts.rename(project.root / "moved")
    facts.symlink_to(project.root / "nowhere")
    project.run("check", *saved, exits=2)
    project.accept("--through", "tool@1.4.0", *saved, exits=2)
    assert project.lock.read_bytes() == before


def test_a_lock_that_is_a_link_is_written_through(project):
    target = project.write("elsewhere/evidence.lock", "format: 1\n")
    project.lock.symlink_to(target)
    project.fact(RUN)
    project.accept("--new")
    assert project.lock.is_symlink()
    assert "tool/limit" in target.read_text()
