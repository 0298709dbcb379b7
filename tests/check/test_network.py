import datetime
import gzip
import socket
import threading
import time

import pytest

from forkpoint.check.fetch.fetcher import Copy, Miss
from forkpoint.check.fetch.github import API, api_headers
from forkpoint.check.fetch.limits import Limits
from forkpoint.check.fetch.responses import Response
from forkpoint.check.fetch.web import Web
from tests.check.project import PAGE, docs
from tests.check.server import Reply, Server, redirect


def web(headers=None, **options):
    return Web(datetime.date(2026, 5, 1), Limits(interval=0), headers or {}, **options)


def test_each_document_is_fetched_once(project, server):
    url = server.serve("/page", PAGE)
    project.fact(docs(f"{url}#limits"))
    project.links(url, f"{url}#colours", server.serve("/old", redirect(url)))
    project.check(exits=0)
    assert sorted(server.paths()) == ["/old", "/page"]


def test_requests_to_a_host_are_parallel_up_to_its_limit(project, server, limits):
    limits(per_host=3)
    together, active, peaks = threading.Barrier(3, timeout=10), set(), []

    def answer(request):
        active.add(request.path)
        together.wait()
        peaks.append(len(active))
        active.remove(request.path)
        return PAGE

    project.links(*(server.serve(f"/{number}", answer) for number in range(9)))
    project.check(exits=0)
    assert max(peaks) == 3


def test_retry_after_is_honoured_up_to_a_cap(project, server):
    soon = server.serve("/soon", [Reply(status=429, headers={"Retry-After": "1"}), PAGE])
    late = server.serve("/tomorrow", Reply(status=429, headers={"Retry-After": "86400"}))
    project.links(soon, late)
    assert [link["status"] for link in project.check(exits=3)["links"]] == ["ok", "unknown"]
    first, second = (request.time for request in server.requests if request.path == "/soon")
    assert second - first >= 1
    assert server.paths().count("/tomorrow") == 1


@pytest.mark.parametrize(
    ("headers", "wait"),
    [
        ({"retry-after": "Thu, 01 Jan 1970 00:17:00 GMT"}, 20),
        ({"retry-after": "Thu, 01 Jan 1970 00:00:01 GMT"}, 0),
        ({"retry-after": "soon"}, None),
        ({"retry-after": "-5"}, None),
        ({"x-ratelimit-remaining": "0", "x-ratelimit-reset": "1007"}, 7),
    ],
)
def test_ways_to_ask_for_a_wait(monkeypatch, headers, wait):
    monkeypatch.setattr(time, "time", lambda: 1000)
    assert Response(429, headers).asked_wait == wait


def test_passing_faults_are_retried(project, server):
    assert project.link_status(server.serve("/page", [Reply(status=502), lambda _: None, PAGE])) == "ok"


@pytest.mark.parametrize("validator", [{"ETag": '"a"'}, {"Last-Modified": "Thu, 01 Jan 2026 00:00:00 GMT"}])
def test_no_server_can_hide_a_change_behind_a_304(project, server, validator):
    project.fact(docs(server.serve("/page", Reply(PAGE, 200, validator))))
    project.accept("--new")

    def answer(request):
        is_conditional = request.headers["If-None-Match"] or request.headers["If-Modified-Since"]
        return Reply(status=304) if is_conditional else Reply(PAGE.replace("20", "50"), 200, validator)

    server.serve("/page", answer)
    assert project.verdict()[0] == "stale"


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (gzip.compress(PAGE.encode()), "ok"),
        (gzip.compress(PAGE[:30].encode()) + gzip.compress(PAGE[30:].encode()), "ok"),
        (gzip.compress(PAGE.encode())[:40], "unknown"),
        (gzip.compress(PAGE.encode())[:-6], "unknown"),
        (PAGE.encode(), "unknown"),
    ],
    ids=["whole", "two members", "cut in the text", "cut in the checksum", "not compressed"],
)
def test_a_compressed_body_counts_only_if_it_is_whole(project, server, body, status):
    project.fact(docs(server.serve("/page", PAGE)))
    project.accept("--new")
    server.serve("/page", Reply(body, headers={"Content-Encoding": "gzip"}))
    assert project.verdict()[0] == status


@pytest.mark.parametrize("by_way_of", ["/page", "/consent"])
def test_a_redirect_may_set_a_cookie(project, server, by_way_of):
    def set_cookie(target):
        return Reply(status=302, headers={"Location": target, "Set-Cookie": "seen=1; Path=/"})

    server.serve("/consent", set_cookie("/page"))
    first = set_cookie("/page") if by_way_of == "/page" else redirect("/consent")
    url = server.serve("/page", lambda request: PAGE if request.headers["Cookie"] == "seen=1" else first)
    assert project.link_status(url) == "ok"


def test_passwords_in_netrc_are_not_sent(project, server, monkeypatch):
    monkeypatch.setenv("NETRC", str(project.write("netrc", "machine 127.0.0.1 login me password made-up")))
    server.serve("/page", PAGE)
    assert project.link_status(server.serve("/old", redirect("/page"))) == "ok"
    assert [request.headers["Authorization"] for request in server.requests] == [None, None]


def test_the_body_of_a_redirect_is_limited_too(project, server, limits):
    limits(size=1000)
    server.serve("/page", PAGE)
    assert (
        project.link_status(server.serve("/old", Reply("a" * 5000, 302, {"Location": "/page"}))) == "unknown"
    )


@pytest.mark.parametrize(("size", "status"), [(1000, "ok"), (5_000_000, "unknown")])
def test_size_counts_after_decompression(project, server, limits, size, status):
    limits(size=100_000)
    reply = Reply(gzip.compress(b"a" * size + b"\n\n# End"), headers={"Content-Encoding": "gzip"})
    assert project.link_status(server.serve("/page", reply) + "#end") == status


@pytest.mark.parametrize("start", [b"HTTP/1.1 200 OK\r\nX-Slow: ", b"HTTP/1.1 200 OK\r\n\r\n"])
@pytest.mark.parametrize(("response", "arguments"), [(0.2, ()), (60, ("--timeout", "1"))])
def test_a_dripping_server_is_cut_off(project, server, limits, start, response, arguments):
    limits(response=response)
    over = threading.Event()

    def drip(request):
        request.wfile.write(start)
        while not over.wait(0.02):
            request.wfile.write(b"a")

    project.links(server.serve("/slow", drip))
    assert "seconds" in project.check(*arguments, exits=3)["links"][0]["reason"]
    over.set()


def test_an_answer_cut_short_is_not_taken_for_a_changed_page(project, server):
    project.fact(docs(server.serve("/page", PAGE)))
    project.accept("--new")
    server.serve("/page", Reply(PAGE[:20], headers={"Content-Length": "500", "Connection": "close"}))
    assert project.verdict()[0] == "unknown"


def test_no_network_gives_one_line(project, monkeypatch):
    def no_names(*arguments, **options):
        raise socket.gaierror

    monkeypatch.setattr(socket, "getaddrinfo", no_names)
    project.agent(changelog="https://log.example/")
    for number in range(30):
        project.fact(docs(f"https://docs.example/{number}"), name=f"fact-{number}")
    (line,) = project.run("check", "--strict", exits=3).output.splitlines()
    assert line.startswith("No network")
    assert project.accept("--new", exits=3).output == f"{line}\n"


def test_a_public_address_is_not_followed_to_a_private_one(server):
    with Server("127.0.0.2") as public:
        sources = web(is_public=lambda address: address == "127.0.0.2")
        inner = server.serve("/inner", PAGE)
        answer = sources.get(public.serve("/page", redirect(inner)))
        assert isinstance(answer, Miss) and "private" in answer.reason
        assert not server.requests
        assert isinstance(sources.get(server.serve("/out", redirect(public.serve("/ok", PAGE)))), Copy)


def test_a_name_that_turns_private_after_its_lookup_gets_no_request(server):
    verdicts = iter([True, False])
    answer = web(is_public=lambda _: next(verdicts)).get(server.serve("/page", PAGE))
    assert isinstance(answer, Miss) and "private" in answer.reason
    assert not server.requests


def test_a_token_goes_only_to_its_own_origin(server, monkeypatch):
    monkeypatch.setenv("GH_TOKEN", "made-up")
    monkeypatch.delenv("GITHUB_API_URL", raising=False)
    assert list(api_headers()) == [API]
    with Server() as other:
        sources = web({server.origin: api_headers()[API]})
        sources.get(server.serve("/page", redirect(other.serve("/page", PAGE))))
    assert server.requests[0].headers["Authorization"] == "Bearer made-up"
    assert "Authorization" not in other.requests[0].headers


def test_a_proxy_is_used_for_all_but_loopback(project, server, monkeypatch):
    resolve = socket.getaddrinfo

    def only_loopback(host, *arguments, **options):
        if host != "127.0.0.1":
            raise socket.gaierror
        return resolve(host, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", only_loopback)
    monkeypatch.setenv("http_proxy", server.origin.replace("//", "//me:p%40ss@"))
    server.serve("http://docs.example/page", PAGE)
    assert project.link_status("http://docs.example/page") == "ok"
    assert server.requests[0].headers["Proxy-Authorization"] == "Basic bWU6cEBzcw=="
    assert project.link_status(server.serve("/direct", PAGE)) == "ok"
    monkeypatch.setenv("no_proxy", "docs.example")
    assert project.link_status("http://docs.example/page") == "unknown"
