"""Reading GitHub within its limits."""

import datetime
import re
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest

from forkpoint.check import checking, sources
from forkpoint.check.evidence.citation import citations
from forkpoint.check.fetch import github, hosts
from forkpoint.check.fetch.fetcher import Miss
from forkpoint.check.fetch.limits import Limits
from forkpoint.check.fetch.web import Web
from forkpoint.cli.check import open_sources
from tests.check.github import GitHub, releases
from tests.check.project import docs

ROOT = Path(__file__).parents[2]
LIST = "/repos/o/r/releases?per_page=50"


@pytest.fixture
def api(server, monkeypatch):
    monkeypatch.setattr(github, "API", server.origin)
    monkeypatch.setenv("GH_TOKEN", "made-up")
    for name in ("GITHUB_TOKEN", "GITHUB_API_URL"):
        monkeypatch.delenv(name, raising=False)
    server.routes = GitHub(server.origin, {"o/r": (releases("v", (1, 49), 9), 0.1)}, {})
    return server.routes


@pytest.fixture
def guide(project, api, limits):
    """Its fact was last held against 1.10.0, which is on the eighth page of ten."""
    limits(busy=10_000)
    project.agent(changelog="https://github.com/o/r/releases")
    run = {"kind": "run", "release": "1.10.0", "date": "2026-05-01", "note": "Tried."}
    project.fact(run, subjects=["/upload"], seen="1.10.0")
    project.accept("--new")
    api.seconds.clear()
    return project


def first_run(api, monkeypatch, limits):
    """This guide's check, with no other host and no registry. Lists are as long and slow as reported."""

    class OnlyGitHub(Web):
        def start(self, url):
            if url.startswith(api.origin):
                super().start(url)

        def get(self, url):
            return super().get(url) if url.startswith(api.origin) else Miss("it is left out")

        def each(self, urls):
            return super().each(url for url in urls if url.startswith(api.origin))

    monkeypatch.setattr(sources, "REGISTRIES", ())
    opened = open_sources(ROOT, OnlyGitHub(datetime.date(2027, 1, 4), limits, github.api_headers()))
    api.lists = {
        "openai/codex": (releases("rust-v", (0, 178), 12), 0.14),
        "google-gemini/gemini-cli": (releases("v", (0, 73), 6), 0.03),
        "anomalyco/opencode": (releases("v", (1, 20), 20), 0.05),
    }
    api.failing = {f"/repos/openai/codex/releases?per_page=50{page}" for page in ("", "&page=7")}
    for citation in (each for fact_id in opened.catalog.facts for each in citations(opened, fact_id)):
        if github.reply_lists(url := citation.url or ""):
            path = github.machine_readable(url).removeprefix(api.origin)
            api.posts[path] = "\n\n".join([api.posts.get(path, ""), " ".join(citation.claim.terms)])
            api.posts[f"{path} is a pull request"] = "/pull/" in url
    opened.lock.reviews = {
        fact_id: review
        for fact_id, review in opened.lock.reviews.items()
        if not any(github.reply_lists(each.url or "") for each in citations(opened, fact_id))
    }
    return checking.check(opened, [], lambda _: None, lambda addresses, _: addresses).report


def test_the_first_live_run_of_this_guide(api, monkeypatch):
    report = first_run(api, monkeypatch, Limits(interval=0, busy=10_000))
    unknown = {each.message for fact in report.facts for each in fact.findings if each.status == "unknown"}
    assert not [each for each in unknown if not re.search("left out|lacks a cited release|No result", each)]
    assert sum(bool(agent.changelog_latest) for agent in report.agents) == 3
    assert len(api.seconds) < 120, "A workflow's token has 1,000 requests an hour."
    assert sum(api.seconds) < Limits.run, "It would end in time even with one request after another."


@pytest.mark.parametrize(("each", "failing", "requests"), [(0.1, [LIST], 12), (0.3, [], 20)])
def test_a_slow_page_is_read_in_smaller_ones(guide, api, each, failing, requests):
    listed = api.lists["o/r"][0]
    for index in (0, 30, 380):
        listed[index]["body"] = "Removed /upload"
    api.lists["o/r"], api.failing = (listed, each), failing
    copies = str(guide.root / "copies")
    for arguments in (("--save-copies", copies), ("--from", copies)):
        entries = guide.check(*arguments, exits=0)["agents"][0]["entries"]
        assert [entry["release"] for entry in entries] == ["1.11.0", "1.46.0", "1.49.0"]
    assert len(api.seconds) <= requests


def test_a_long_list_is_read_side_by_side(guide, api, monkeypatch):
    together, content = threading.Barrier(3, timeout=10), api.content

    def meeting(address):
        if address.endswith(("page=4", "page=5", "page=6")):
            together.wait()
        return content(address)

    monkeypatch.setattr(api, "content", meeting)
    guide.check(exits=0)
    assert not together.broken


def test_once_the_notes_are_read_one_page_is_enough(guide, api):
    guide.accept("--through", "tool@1.49.0")
    api.seconds.clear()
    guide.check(exits=0)
    assert len(api.seconds) <= 3  # The last run's pages ahead may still arrive.


@pytest.mark.parametrize("used", [58, 60])
def test_a_quota_names_the_token(guide, api, monkeypatch, used):
    monkeypatch.delenv("GH_TOKEN")
    api.seconds += [0] * used
    report = guide.run("check", exits=3).stdout
    assert "Set GH_TOKEN" in report and "then use" not in report


def test_replies_are_read_only_if_the_evidence_needs_them(project, server, api):
    api.posts = {
        "/repos/o/r/issues/1": "An upload may be 20 MB.",
        "/repos/o/r/issues/1/comments": "It is 50 MB.",
    }
    project.fact(docs("https://github.com/o/r/issues/1", kind="report"))
    project.accept("--new")
    server.requests.clear()
    assert (project.verdict(), server.paths()) == (["ok"], ["/repos/o/r/issues/1"])
    project.fact(docs("https://github.com/o/r/issues/1", "50 MB", kind="report"), name="reply")
    project.accept("--new")
    assert [fact["status"] for fact in project.check()["facts"]] == ["ok", "ok"]


def test_slow_answers_stay_within_the_time_that_github_allows_a_minute(monkeypatch):
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)
    clock.sleep = lambda seconds: setattr(clock, "now", clock.now + seconds)
    monkeypatch.setattr(hosts, "time", clock)
    host, ends = hosts.Host(Limits()), []
    host.has_quota = True
    for _ in range(10):
        with host.turn(), host.turn(), host.turn():
            clock.sleep(8)
        ends += [clock.now] * 3
    assert max(sum(8 for end in ends if start <= end < start + 60) for start in ends) < 90
