"""`forkpoint add`, as a maintainer types it."""

import re
import shutil
import subprocess
import sys

import pexpect
import pytest
import yaml

from forkpoint.check.accepting import into_lock
from tests.check.project import docs, notes
from tests.check.server import Reply, html
from tests.support.project import Project as Site

PAGE = """\
# Manual

## Limits

A single upload can be at most 500 MB. Pass `--force` to replace a file.

## Video

A video can be at most 500 MB when it is streamed.

There are 900 regions.
"""
FACT, AGENTS = "decision_data/facts/tool/size.yml", "decision_data/agents.yml"


@pytest.fixture
def empty(project):
    shutil.rmtree(project.root / "decision_data")
    return project


@pytest.fixture
def url(server):
    return server.serve("/manual", PAGE)


def contents(project):
    return {path: path.is_file() and path.read_bytes() for path in project.root.rglob("*")}


def statement(project, file=FACT):
    return yaml.safe_load((project.root / file).read_text("utf-8"))["statements"][0]


def test_from_an_empty_folder_to_a_site_and_a_stale_claim(empty, server, url):
    output = empty.run("add", "tool/size", url, "single upload", "--claim", "Send 500 MB.", exits=0).stdout
    assert "A single upload can be at most 500 MB." in output
    assert server.paths() == ["/manual"]
    empty.run("lint", "--strict", exits=0)
    assert empty.verdict("--strict", name="size", exits=0) == ["ok"]

    subprocess.run([sys.executable, "-m", *re.search("`(mkdocs new .*)`", output)[1].split()], check=True)
    site = Site(empty.root)
    site.configure(re.search("plugins: .*", output)[0])
    site.write("docs/index.md", re.search("{{ fact.*}}", output)[0])
    site.build()
    assert b"Send 500 MB." in site.files()["index.html"]
    assert not [
        name
        for name, content in site.files().items()
        if re.search(rb"release unknown|unknown release", content)
    ]

    server.serve("/manual", PAGE.replace("at most 500 MB.", "at most 250 MB."))
    assert empty.verdict(name="size", exits=1)[0] == "stale"


@pytest.mark.parametrize(
    ("plugins", "step"),
    [
        ("", "- search\n       - forkpoint"),
        ("plugins: [search]", "Add `- forkpoint` under"),
        ("plugins:\n  search: {}", "Add `forkpoint: {}` under"),
        ("plugins: [forkpoint]", None),
    ],
)
def test_an_existing_site_is_told_its_step_and_not_edited(empty, url, plugins, step):
    empty.write("mkdocs.yml", f"site_name: Mine\n{plugins}\n")
    empty.write("docs/index.md", "# Mine\n")
    before = contents(empty)
    output = empty.run("add", "tool/size", url, "single upload", exits=0).stdout
    assert step in output if step else "plugin" not in output
    assert before.items() <= contents(empty).items()
    empty.run("lint", exits=0)


@pytest.mark.parametrize(
    ("words", "terms"),
    [
        (["upload can be at most"], ["upload can be at most"]),
        (["upload", "can", "be"], ["upload can be"]),
        (["upload", "500"], ["upload", "500"]),
        (["single upload", "900 regions"], ["single upload", "900 regions"]),
        (["--", "--force"], ["--force"]),
    ],
)
def test_words_quoted_or_not(empty, url, words, terms):
    empty.run("add", "tool/size", url, *words, exits=0)
    assert statement(empty)["evidence"] == [{"url": url, "terms": terms}]
    assert empty.verdict("--strict", name="size", exits=0) == ["ok"]


@pytest.mark.parametrize("words", [["upload can be at most 900 MB"], ["upload", "at", "most", "900", "MB"]])
def test_missing_words_show_the_nearest_sentences(empty, url, words):
    result = empty.run("add", "tool/size", url, *words, exits=1)
    assert "Nearest: A single upload can be at most 500 MB." in result.stderr
    assert contents(empty) == {}


@pytest.mark.parametrize(("reply", "code"), [(Reply(status=404), 1), (Reply(status=503), 3), (Reply(""), 3)])
def test_a_page_that_is_gone_or_cannot_be_read(empty, server, reply, code):
    url = server.serve("/manual", reply)
    assert url in empty.run("add", "tool/size", url, "single", "upload", exits=code).stderr
    assert contents(empty) == {}


@pytest.mark.parametrize(
    ("anchor", "claim", "taken", "lists_others"),
    [
        ("", "One upload holds 500 MB.", "A single upload", True),
        ("", "A streamed video holds 500 MB.", "A video", True),
        ("#limits", "It holds 500 MB.", "A single upload", False),
    ],
)
def test_words_that_occur_twice(empty, url, anchor, claim, taken, lists_others):
    output = empty.run("add", "tool/size", url + anchor, "at most 500 MB", "--claim", claim, exits=0).stdout
    assert f"{url}{anchor}: {taken}" in output
    assert ("Also has the words" in output) == lists_others


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["../size", "URL", "upload"], "cannot be an id"),
        (["tool/a/b", "URL", "upload"], "cannot be an id"),
        (["__tool/size", "URL", "upload"], "is not read"),
        (["upload size", "URL", "upload"], "cannot be an id"),
        (["tool/size", "manual.html", "upload"], "not a web address"),
        (["tool/size", "URL"], "Missing argument"),
        (["tool/size", "URL", " "], "It is empty"),
        (["tool/size", "URL", "\udcff"], "control character"),
        (["tool/size", "URL", "--force"], "put -- before"),
        (["tool/size", "URL", "upload", "--claim", ""], "It is empty"),
        (["tool/size", "URL", "upload", "--claim", "Up to {value}."], "Nothing was written"),
    ],
)
def test_bad_arguments(empty, url, arguments, message):
    assert message in empty.run("add", *(url if a == "URL" else a for a in arguments), exits=2).stderr
    assert contents(empty) == {}


@pytest.mark.parametrize("name", ["tool/limit", "Tool/LIMIT", "limit"])
@pytest.mark.parametrize("suffix", [".yml", ".yaml"])
def test_a_fact_is_never_overwritten(project, url, name, suffix):
    project.fact(docs(url))
    file = project.root / "decision_data/facts/tool/limit.yml"
    file.rename(file.with_suffix(suffix))
    before = contents(project)
    assert "already" in project.run("add", name, url, "upload", exits=2).stderr
    assert contents(project) == before


def test_an_id_without_a_product(empty):
    addresses = ["https://docs.kiln.example/a", "https://kiln.example/b", "https://github.com/acme/loom/wiki"]
    saved = empty.saved(dict.fromkeys(addresses, PAGE))
    for name, address in zip("abc", addresses, strict=True):
        empty.run("add", name, address, "single upload", *saved, exits=0)
    assert [fact["id"] for fact in empty.check(*saved)["facts"]] == [
        "kiln.example/a",
        "kiln.example/b",
        "loom/c",
    ]
    empty.run("add", "oven/d", addresses[0], "single upload", *saved, exits=0)
    assert "kiln.example/e or oven/e" in empty.run("add", "e", addresses[0], "upload", *saved, exits=2).stderr


def test_a_project_s_only_product_is_meant(project, url):
    project.run("add", "size", url, "single upload", exits=0)
    assert project.verdict(name="size") == ["ok"]


@pytest.mark.parametrize("old", [b"# Ours\nkiln: {name: Kiln}  # hot", b"kiln:\r\n  name: Kiln\r\n", b""])
def test_a_new_product_keeps_the_rest_of_the_file(project, url, old):
    (project.root / AGENTS).write_bytes(old)
    project.run("add", "tool/size", url, "single upload", exits=0)
    new = (project.root / AGENTS).read_bytes()
    assert new.startswith(old)
    assert yaml.safe_load(new) == (yaml.safe_load(old) or {}) | {"tool": {"name": "tool"}}


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        (AGENTS, "{kiln: {name: Kiln}}", "Add 'oven', with its 'name', yourself"),
        (AGENTS, "kiln: [", "Not valid YAML"),
        ("decision_data/evidence.lock", "<<<<<<< ours", "merge conflict"),
        (
            "decision_data/table.yml",
            "go: {name: Go, summary: Go., agents: {tool: {how: Go.}}}",
            "'oven' is empty",
        ),
    ],
)
def test_a_project_that_cannot_take_the_fact_is_left_alone(project, url, file, text, message):
    project.write(file, text)
    before = contents(project)
    assert message in project.run("add", "oven/size", url, "single upload", exits=2).stderr
    assert contents(project) == before


def test_a_deleted_fact_can_be_added_again_with_another_passage(empty, server, url):
    empty.run("add", "tool/size", url, "A video", exits=0)
    (empty.root / FACT).unlink()
    empty.run("add", "tool/size", url, "single upload", exits=0)
    server.serve("/manual", PAGE.replace("at most 500 MB.", "at most 250 MB."))
    assert empty.verdict(name="size")[0] == "stale"


def test_a_reference_may_come_before_its_fact(project, url):
    project.agent(notice="tool/size")
    project.run("add", "tool/size", url, "single upload", exits=0)


def test_the_docs_folder_is_not_taken_for_a_new_project(empty, url):
    empty.links()
    result = empty.run("add", "-C", str(empty.root / "docs"), "tool/size", url, "upload", exits=2)
    assert f"Run the command in {empty.root}." in result.stderr


def test_without_a_claim_the_passage_is_a_quotation_and_says_so(empty, url):
    assert "quotes the source's own words" in empty.run("add", "tool/size", url, "single upload").stdout
    assert statement(empty)["text"] == "“A single upload can be at most 500 MB.”"


def test_a_long_passage_is_not_copied(empty, server):
    url = server.serve("/manual", f"# Manual\n\nAn upload is {'very ' * 100}small.\n")
    empty.run("add", "tool/size", url, "upload", "small", exits=0)
    assert statement(empty)["text"] == "“upload … small”"


def test_a_page_s_text_stays_text(empty, server):
    sentence = "Size: 1,000 #a &amp;b *c {value} {tool/size} &lt;i&gt; \x9b2J \u202e ##[error] null"
    url = server.serve("/manual", html(f"<h1>Manual</h1><p>{sentence}</p><p>{sentence} too</p>"))
    output = empty.run("add", "tool/size", url, "Size: 1,000 #a", "null", exits=0).stdout
    refusal = empty.run("add", "tool/other", url, "Size: 2,000", exits=1).stderr
    assert "Nearest" in refusal
    assert not re.search(r"[\x9b\u202e]|##\[", output + refusal + (empty.root / FACT).read_text("utf-8"))
    assert statement(empty)["text"].startswith("“Size: 1,000 #a &b *c { value } { tool/size } <i> ")
    assert statement(empty)["evidence"][0]["terms"] == ["Size: 1,000 #a", "null"]
    assert empty.verdict("--strict", name="size", exits=0) == ["ok"]


def test_the_release_is_worked_out_from_a_changelog(project, server, url):
    project.agent(changelog=server.serve("/log", notes(("1.10", "Later"), ("1.9", "First"))))
    project.run("add", "tool/size", url, "single upload", exits=0)
    assert statement(project)["seen"] == "1.10"
    assert project.check("--strict", exits=0)["items"] == []


def test_a_product_may_gain_a_changelog_later(project, server, url):
    project.run("add", "tool/size", url, "single upload", exits=0)
    changelog = server.serve("/log", notes(("1.1", "Faster uploads"), ("1.0", "First")))
    project.agent(changelog=changelog)
    assert project.check("--strict", exits=0)["items"] == []
    project.agent(changelog=changelog, watch="uploads")
    assert [item["kind"] for item in project.check("--strict", exits=0)["items"]] == ["news"]
    project.accept("--news")
    assert project.check()["items"] == []


@pytest.mark.parametrize(("error", "code"), [(OSError(28, "No space left"), 2), (KeyboardInterrupt(), 130)])
@pytest.mark.parametrize("has_a_project", [True, False])
def test_a_failure_at_the_last_write_leaves_nothing(empty, url, monkeypatch, error, code, has_a_project):
    def fail(*_):
        raise error

    if has_a_project:
        empty.agent()
    before = contents(empty)
    monkeypatch.setattr(into_lock, "write_atomically", fail)
    empty.run("add", "oven/size", url, "single upload", exits=code)
    assert contents(empty) == before


def test_runs_side_by_side_lose_nothing(empty, url):
    command = [sys.executable, "-m", "forkpoint", "add", "-C", str(empty.root)]
    runs = [subprocess.Popen([*command, f"{name}/size", url, "single upload"]) for name in "abc"]
    assert [run.wait() for run in runs] == [0, 0, 0]
    assert [fact["status"] for fact in empty.check()["facts"]] == ["ok"] * 3


@pytest.mark.parametrize(("answer", "code"), [("y", 0), ("n", 2)])
def test_a_terminal_is_asked_for_the_claim_and_about_a_doubtful_passage(empty, url, answer, code):
    arguments = ["-m", "forkpoint", "add", "-C", str(empty.root), "tool/size", url, "at most 500 MB"]
    with pexpect.spawn(sys.executable, arguments) as terminal:
        terminal.expect_exact("Your claim")
        terminal.sendline("A streamed video holds 500 MB.")
        terminal.expect_exact("A video can be")
        terminal.expect_exact("that you mean?")
        terminal.sendline(answer)
        terminal.expect(pexpect.EOF)
    assert terminal.exitstatus == code
    assert statement(empty)["text"] == "A streamed video holds 500 MB." if code == 0 else not contents(empty)
