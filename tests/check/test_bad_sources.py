"""Whatever goes wrong in reading one source is that source's `unknown`."""

import pytest

from forkpoint.check import checking, pages
from forkpoint.check.evidence import examine
from forkpoint.check.fetch import web
from forkpoint.check.releases import changelog, github
from tests.check.project import PAGE, docs, notes


def fail_on(monkeypatch, owner, name, marker):
    real = getattr(owner, name)

    def failing(*arguments, **options):
        if any(marker in repr(getattr(each, "url", each)) for each in arguments):
            raise KeyError("odd")
        return real(*arguments, **options)

    monkeypatch.setattr(owner, name, failing)


@pytest.mark.parametrize(
    ("owner", "name", "marker"),
    [
        (web.Web, "_follow", "/bad"),
        (pages, "format_of", "Bad"),
        (pages, "read", "Bad"),
        (examine, "on_page", "/bad"),
    ],
)
def test_a_page(project, server, monkeypatch, owner, name, marker):
    project.fact(docs(url := server.serve("/bad", f"{PAGE}\nBad")), name="bad")
    project.fact(docs(server.serve("/page", PAGE)))
    project.accept("--new")
    fail_on(monkeypatch, owner, name, marker)
    bad, good = project.check(exits=3)["facts"]
    assert (bad["status"], bad["findings"][0]["url"], good["status"]) == ("unknown", url, "ok")
    assert "KeyError" in bad["findings"][0]["message"]


@pytest.mark.parametrize(
    ("owner", "name", "body"),
    [
        (changelog, "read_title", notes(("1.0.0", "Bad"))),
        (github, "read_document", '[{"tag_name": "v1.0.0", "body": "Bad"}]'),
    ],
)
def test_a_changelog(project, server, monkeypatch, owner, name, body):
    project.agent(changelog=(url := server.serve("/log", body)))
    project.fact(docs(server.serve("/page", PAGE)), subjects=["/upload"])
    project.accept("--new")
    fail_on(monkeypatch, owner, name, "")
    assert f"Source: {url}" in project.run("check", exits=3).stdout
    assert url in project.accept("--through", "tool@1.0.0", exits=3).stderr
    project.accept("tool/limit")


def test_a_crash_does_not_exit_as_stale_does(project, monkeypatch):
    fail_on(monkeypatch, checking, "check", "")
    assert "KeyError: 'odd'" in project.run("check", exits=3).stderr
