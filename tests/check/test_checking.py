import json

import pytest

from tests.check.project import PAGE, docs, notes
from tests.check.server import Reply, html, redirect
from tests.support.project import seen_by_git


@pytest.fixture
def url(project, server):
    url = server.serve("/page", PAGE) + "#limits"
    project.fact(docs(url))
    return url


@pytest.mark.parametrize(
    ("page", "verdict", "exits"),
    [
        (PAGE, ["ok"], 0),
        (PAGE.replace("dark", "light"), ["ok"], 0),
        (
            html("<h1>Manual</h1><h2 id='limits'>Limits</h2><p>An upload may be 20&nbsp;MB\nat most."),
            ["ok"],
            0,
        ),
        (PAGE.replace("20 MB", "50 MB"), ["stale", "passage-changed"], 1),
        (Reply(PAGE, 404), ["stale", "page-gone"], 1),
        (Reply(PAGE, 403), ["unknown", "not-checked"], 3),
        (Reply(PAGE, 503), ["unknown", "not-checked"], 3),
        (html("<div id='app'></div><script src='/app.js'></script>"), ["unknown", "not-checked"], 3),
        (html("<p>Verify you are human.</p>"), ["unknown", "not-checked"], 3),
    ],
)
def test_an_accepted_passage(project, server, url, page, verdict, exits):
    project.accept("--new")
    before = project.lock.read_bytes()
    server.serve("/page", page)
    assert project.verdict(exits=exits) == verdict
    assert project.lock.read_bytes() == before


def test_a_fact_never_accepted_needs_review_unless_it_is_worse(project, server, url):
    assert project.verdict(exits=0) == ["review", "never-accepted"]
    assert project.verdict("--strict", exits=1)[0] == "review"
    server.serve("/page", PAGE.replace("20", "50"))
    assert project.verdict(exits=1) == ["stale", "never-accepted", "terms-absent"]
    assert not project.lock.exists()


def test_editing_the_claim_voids_its_review_but_editing_advice_does_not(project, url):
    project.accept("--new")
    project.fact(docs(url), advice="Split large files.")
    assert project.verdict() == ["ok"]
    project.fact(docs(url), text="An upload may be 20 MB a day.")
    assert project.verdict() == ["review", "edited"]


@pytest.mark.parametrize(
    ("media_type", "encoding"),
    [("text/html", "utf-8"), ("text/markdown", "utf-8-sig"), ("text/html; charset=windows-1252", "cp1252")],
)
def test_text_is_utf8_unless_the_server_says_otherwise(project, server, media_type, encoding):
    reply = Reply("<p>Yes, it’s optional.</p>".encode(encoding), headers={"Content-Type": media_type})
    project.fact(docs(server.serve("/page", reply), "it’s optional"))
    project.accept("--new")
    assert project.verdict() == ["ok"]


def test_terms_that_arrive_on_a_silent_page_ask_for_review(project, server, url):
    project.fact(docs(url, "resumable", kind="silent"))
    project.accept("--new")
    server.serve("/page", PAGE + "\nUploads are resumable.\n")
    assert project.verdict() == ["review", "terms-arrived"]
    server.serve("/page", html("<div id='root'></div><script></script>"))
    assert project.verdict()[0] == "unknown"


def test_a_report_needs_its_link_and_any_terms(project, server, url):
    project.fact(docs(url, kind="report"))
    project.fact({"kind": "report", "url": url}, name="bare")
    project.accept("--new")
    server.serve("/page", "## Limits\n\nWithdrawn.")
    assert project.verdict() == ["stale", "passage-changed"]
    assert project.verdict(name="bare") == ["unchecked"]


def test_an_experiment_that_now_disagrees_makes_the_fact_stale(project):
    outcomes = {"kept": "It is kept.", "lost": "It is lost."}
    experiment = {"question": "Kept?", "agents": ["tool"], "protocol": ["Try."], "outcomes": outcomes}
    project.write("decision_data/experiments/keep.yml", experiment)
    project.fact({"kind": "experiment", "name": "keep"})
    assert project.verdict(exits=3)[0] == "unknown"

    runs = {"1.2.0": {"outcome": "kept", "date": "2026-06-01"}}
    project.write("decision_data/results.yml", {"results": {"keep": {"tool": runs}}})
    assert "(1.2.0, 2026-06-01)" in project.accept("--new").stdout
    runs["1.3.0"] = {"outcome": "lost", "date": "2026-07-01"}
    project.write("decision_data/results.yml", {"results": {"keep": {"tool": runs}}})
    assert project.verdict(exits=1) == ["stale", "experiment-disagrees"]
    project.accept("tool/limit", exits=1)


def test_a_project_without_experiments_may_still_cite_one(project, url):
    project.fact(docs(url), {"kind": "experiment", "name": "keep"})
    project.accept("--new")
    assert project.verdict(exits=0) == ["ok"]


def test_naming_facts_checks_only_those(project, server, url):
    project.fact(docs(f"{server.origin}/gone"), name="other")
    for name in ("tool/limit", "decision_data/facts/tool/limit.yml"):
        assert [fact["id"] for fact in project.check(name, exits=0)["facts"]] == ["tool/limit"]
    assert "/gone" not in server.paths()
    assert "Did you mean 'tool/limit'?" in project.run("check", "tool/limt", exits=2).stderr


def test_a_damaged_fingerprint_is_an_error_at_its_line(project, url):
    project.accept("--new")
    project.lock.write_text(project.lock.read_text().replace("  - p", "  - x"))
    assert "evidence.lock:4: error" in project.run("check", exits=2).stderr
    project.accept("tool/limit")
    assert project.verdict() == ["ok"]


def test_saved_copies_keep_a_run_off_the_network(project, server, url):
    changelog = f"{server.origin}/log"
    project.agent(changelog=changelog, npm="tool")
    project.fact(docs(url), docs(f"{server.origin}/unsaved"), name="partly")
    saved = project.saved({f"{server.origin}/page.md": PAGE, changelog: notes(("1.1.0", "Faster"))})
    assert "refused tool/partly" in project.accept("--new", *saved, exits=3).stderr
    assert project.verdict(*saved) == ["ok"]
    assert project.verdict(*saved, name="partly", exits=3)[0] == "unknown"
    assert project.check(*saved)["agents"][0]["npm_latest"] is None
    assert not server.requests


def test_the_last_folder_of_saved_copies_wins(project, url):
    old, new = project.saved({url: PAGE}, "old"), project.saved({url: PAGE.replace("20", "50")}, "new")
    assert project.verdict(*new, *old)[0] == "review"
    assert project.verdict(*old, *new)[0] == "stale"


@pytest.mark.parametrize(
    ("index", "message"),
    [
        ("- url: https://example.org/a\n", "index.yml:1: error: 'file' is missing"),
        ("- {url: 'https://example.org', file: a}\n- {url: 'https://example.org', file: b}", "index.yml:2"),
    ],
)
def test_a_faulty_index_is_an_error_at_its_line(project, index, message):
    folder = project.write("saved/index.yml", index).parent
    assert message in project.run("check", "--from", str(folder), exits=2).stderr


@pytest.mark.parametrize(
    ("version", "status"), [("1.4.0", "unknown"), ("1.5.0", "stale"), ("1.6.0", "stale")]
)
def test_a_copy_from_before_the_review_cannot_show_drift(project, version, status):
    url = "https://example.org/manual"
    project.fact(docs(url))
    project.accept("--new", *project.saved({url: PAGE}, version="1.5.0"))
    other = project.saved({url: PAGE.replace("20 MB", "10 MB")}, folder="other", version=version)
    assert project.verdict(*other)[0] == status


@pytest.mark.parametrize(
    "evidence",
    [
        {"kind": "run", "release": "1.0", "date": "2026-04-02", "note": "Seen."},
        {"kind": "source", "terms": ["MAX"]},
    ],
)
def test_a_fact_that_nothing_can_verify_again_is_counted_apart(project, url, evidence):
    project.fact(evidence, name="trusted")
    project.fact(evidence, docs(url))
    project.accept("--new")
    assert project.check("--strict", exits=0)["summary"].startswith("2 facts: 1 unchecked, 1 ok.")


CODE = "class Free:\n    # In bytes.\n    MAX_UPLOAD = 20971520\n    RETRIES = 3\n\n\ndef run():\n    pass\n"


@pytest.mark.parametrize(
    ("old", "new", "status"),
    [
        ("20971520", "10485760", "stale"),
        ("MAX_UPLOAD", "MAX_BYTES", "stale"),
        ("class Free", "class Pro", "review"),
        ("def run", "def start", "ok"),
    ],
)
def test_source_code_with_an_address_is_checked(project, server, old, new, status):
    project.fact(docs(server.serve("/limits.py", CODE) + "#L3", "MAX_UPLOAD", kind="source"))
    project.accept("--new")
    server.serve("/limits.py", CODE.replace(old, new))
    assert project.verdict()[0] == status


def test_a_thread_on_github_is_read_with_its_replies(project):
    thread, api = "https://github.com/o/r/issues/7", "https://api.github.com/repos/o/r/issues/7"
    project.fact(docs(thread, kind="report"))

    def served(*replies):
        listed = [{"id": number, "body": body} for number, body in enumerate(replies)]
        issue = {"title": "Uploads fail", "body": None, "comments": len(replies)}
        return project.saved({api: json.dumps(issue), f"{api}/comments?per_page=100": json.dumps(listed)})

    project.accept("--new", *served("An upload may be 20 MB."))
    assert project.verdict(*served("An upload may be 20 MB.", "Thanks!")) == ["ok"]
    assert project.verdict(*served("An upload may be 50 MB."))[0] == "stale"
    page = html("<h1>Uploads fail</h1><p>An upload fails.</p>")
    assert project.verdict(*project.saved({thread: page}))[0] == "unknown"


def test_saved_copies_give_the_same_report_as_the_web(project, server, url):
    project.agent(changelog=server.serve("/log", notes(("1.0.0", "First"))))
    project.fact(docs(url), subjects=["upload"])
    project.accept("--new")
    server.serve("/page", PAGE.replace("20", "50"))
    server.serve("/log", notes(("1.1.0", "A larger upload"), ("1.0.0", "First")))
    project.links(server.serve("/old", redirect(server.serve("/new", html("<p id='a'>Größe</p>")))) + "#a")
    folder = str(project.root / "copies")
    live = project.check("--save-copies", folder)
    server.requests.clear()
    saved = project.check("--from", folder)
    assert (saved["facts"], saved["links"], server.requests) == (live["facts"], live["links"], [])
    assert "version: 1.1.0" in (project.root / "copies/index.yml").read_text()


def test_saving_copies_leaves_a_handwritten_index_alone(project, url):
    index = project.write("mine/index.yml", "# My notes\n[]\n")
    assert "Name another folder" in project.run("check", "--save-copies", str(index.parent), exits=2).stderr
    assert index.read_text() == "# My notes\n[]\n"


def test_git_ignores_the_saved_copies_and_nothing_else_in_their_folder(project, url):
    project.fact(docs(url))
    project.write("copies/mine.txt", "Mine.")
    project.check("--save-copies", str(project.root / "copies"))
    assert len(list((project.root / "copies").iterdir())) > 3
    assert seen_by_git(project.root, "copies") == ["copies/mine.txt"]
