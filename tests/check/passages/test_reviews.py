"""Through the commands: redirects, silent pages, and the reviews of an earlier Forkpoint."""

import re

import pytest

from forkpoint.catalog.lock import dump_lock, read_lock
from tests.check.project import PAGE, docs, notes
from tests.check.server import redirect

URL = "https://docs.example/page"
ROW = "# Manual\n\n| What | Free |\n|---|---|\n| An upload may be 20 MB. | <Check/> |\n"
EARLIER = {
    PAGE: "p2:1oO4CH5rt7k29coJOqNr3Veo_0Cyaj/IwpBFh.hsLn-JPh3_tk3HoIwpBFh.1..w_0Cw7k2f9coc4CHwJOq/4R_f",
    ROW: "p2:4CH7k29coNr3_0CdJqma-/ZtNgOY.hsLn-JPlzulk0ioOlkRB_.1.4CH7k29co_0C.w_0Cw7k2f9coc4CH/_R_b",
}
"""As a Forkpoint that wrote format 2 locked them."""
REVIEWED = {"date": "2026-03-01", "version": "1.0.0"}
BANNER = PAGE.replace("## Limits", "> This is for an older version.\n\n## Limits")


@pytest.mark.parametrize("evidence", [{}, {"kind": "silent", "terms": ["quota"]}])
@pytest.mark.parametrize(
    ("target", "status"),
    [
        ("/archive/v1/", "review"),
        ("/page?version=1", "review"),
        ("/page/", "ok"),
        ("/page.md", "ok"),
        ("/page?utm_source=x", "ok"),
    ],
)
def test_a_redirect_to_another_page_asks_for_one_look(project, server, evidence, target, status):
    project.fact(docs(server.serve("/page", PAGE)) | evidence)
    project.accept("--new")
    server.serve("/page", redirect(server.serve(target, PAGE)))
    assert project.verdict()[0] == status
    project.accept("tool/limit")
    assert project.verdict() == ["ok"]
    server.serve("/page", redirect(server.serve("/archive/v2/", PAGE)))
    assert "/archive/v2/" in project.check()["facts"][0]["findings"][0]["message"]


def test_a_new_property_breaks_a_silence(project):
    page = f'{PAGE}\n<ParamField path="size" />\n'
    project.fact(docs(URL, "deprecated", kind="silent"))
    project.accept("--new", *project.saved({URL: page}))
    later = project.saved({URL: page.replace("/>", "deprecated />")})
    assert project.verdict(*later) == ["review", "terms-arrived"]


def accept_as_earlier(project, page, fingerprints):
    project.accept("--new", *project.saved({URL: page}, **REVIEWED))
    project.lock.write_text(re.sub(r"    evidence:\n(    - .*\n)+", fingerprints, project.lock.read_text()))
    return project.lock.read_bytes()


def in_format_2(project, page):
    project.fact(docs(URL))
    return accept_as_earlier(project, page, f"    evidence:\n    - {EARLIER[page]}\n")


def asks_for_one_look(project, copies):
    (fact,) = project.check(*copies)["facts"]
    return (
        fact["status"] == "review" and "run 'forkpoint accept tool/limit'" in fact["findings"][0]["message"]
    )


@pytest.mark.parametrize("page", [PAGE, BANNER, PAGE.replace("# Manual", "# Manual of version 1")])
def test_a_review_of_format_1_asks_for_one_look_and_is_never_upgraded(project, page):
    project.fact(docs(URL))
    before = accept_as_earlier(project, PAGE, "    passages:\n    - p1:unread\n")
    later = project.saved({URL: page})
    assert asks_for_one_look(project, later)
    project.accept("--upgrade", *later)
    assert project.lock.read_bytes() == before
    project.accept("tool/limit", *later)
    assert project.verdict(*later) == ["ok"]


def test_format_1_kept_nothing_of_a_changelog_entry(project):
    project.agent(changelog=URL)
    project.fact({"kind": "changelog", "release": "1.0.0", "terms": ["20 MB"]})
    accept_as_earlier(project, notes(("1.0.0", "Uploads of 20 MB")), "")
    assert asks_for_one_look(project, project.saved({URL: notes(("1.0.0", "No uploads of 20 MB"))}))


def test_a_review_of_format_2_is_upgraded_with_its_date_from_the_copy_that_it_read(project):
    in_format_2(project, PAGE)
    reviewed = project.saved({URL: PAGE}, **REVIEWED)
    assert project.verdict(*reviewed) == ["ok"]
    project.accept("--upgrade", *reviewed)
    review = read_lock(project.root).reviews["tool/limit"]
    assert (str(review.date), review.version, review.evidence[0][:3]) == ("2026-03-01", "1.0.0", "p3:")
    assert project.verdict(*project.saved({URL: PAGE}, date="2026-09-01")) == ["ok"]


@pytest.mark.parametrize("about", [{"date": "2026-09-01"}, {}])
def test_another_copy_may_have_lost_an_icon_that_format_2_did_not_record(project, about):
    """That format gave the same fingerprint with the icon as without it."""
    project.fact(docs(URL))
    with_icon = PAGE.replace("20 MB", "20 MB <Check/>")
    before = accept_as_earlier(project, with_icon, f"    evidence:\n    - {EARLIER[PAGE]}\n")
    later = project.saved({URL: PAGE}, **about)
    assert asks_for_one_look(project, later)
    project.accept("--upgrade", *later)
    assert project.lock.read_bytes() == before


def test_a_live_page_is_never_the_copy_that_an_old_review_read(project, server):
    project.fact(docs(server.serve("/page", PAGE)))
    project.accept("--new")
    project.lock.write_text(re.sub(r"p3:\S+", EARLIER[PAGE], project.lock.read_text()))
    assert asks_for_one_look(project, ())


@pytest.mark.parametrize(
    ("page", "later", "about"),
    [
        (PAGE, BANNER, {}),
        (ROW, ROW, {}),
        (ROW, ROW.replace("Check", "Cross"), {}),
        (ROW, ROW.replace("<Check/>", ""), {}),
        (PAGE, PAGE, {"found_at": "https://docs.example/archive/"}),
    ],
)
def test_what_format_2_did_not_watch_is_neither_ok_nor_upgraded(project, page, later, about):
    before = in_format_2(project, page)
    copies = project.saved({URL: later}, **REVIEWED, **about)
    assert project.verdict(*copies)[0] == "review"
    assert about or asks_for_one_look(project, copies)
    project.accept("--upgrade", *copies)
    assert project.lock.read_bytes() == before


def test_a_review_of_format_3_holds_only_for_the_copy_that_it_read(project):
    project.fact(docs(URL))
    locked = (
        "p3:/0nRb82oREBf6EZfDElb2Lo5UNDKYTo2Na4O9c1cvgcp6hYxEumei/"
        "IwpBFh.hsLn-JPh3_tk3HoIwpBFh.1..w_0Cw7k2f9coc4CHwJOq/YUbD"
    )
    accept_as_earlier(project, PAGE, f"    evidence:\n    - {locked}\n")
    project.lock.write_text(before := project.lock.read_text().replace("format: 4", "format: 3"))
    with_tooltip = project.saved({URL: PAGE.replace("MB", '<abbr title="megabits">MB</abbr>')}, **REVIEWED)
    project.accept("--upgrade", *with_tooltip)
    assert (project.verdict(*with_tooltip)[0], project.lock.read_text()) == ("review", before)

    project.lock.write_bytes(dump_lock(read_lock(project.root)))  # as accepting another fact does
    assert asks_for_one_look(project, project.saved({URL: PAGE}))
    project.accept("--upgrade", *project.saved({URL: PAGE}, **REVIEWED))
    assert project.verdict(*project.saved({URL: PAGE})) == ["ok"]


def test_an_upgrade_locks_no_other_passage_than_the_reviewed_one(project):
    before = in_format_2(project, PAGE)
    project.accept("--upgrade", *project.saved({URL: f"{PAGE}\nNo upload may be 20 MB.\n"}, **REVIEWED))
    assert project.lock.read_bytes() == before
