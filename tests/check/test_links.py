import pytest
import requests

from tests.check.project import PAGE, docs
from tests.check.server import Reply, html, redirect

CHALLENGE = html("<h1>Checking your browser</h1><script src='/c.js'></script>", title="Just a moment...")
SHELL = html("<noscript>Turn it on.</noscript><div id='root'></div><script src='/app.js'></script>")


@pytest.mark.parametrize(
    ("page", "fragment", "status"),
    [
        (html("<h2 id='user-content-install'>Install</h2>"), "install", "ok"),
        (html("<h2 id='user-content-install'>Install</h2>"), "instal", "stale"),
        (html("<h2 id='in/out'>In</h2>"), "in%2Fout", "ok"),
        (html("<h2 id='in%2Fout'>In</h2>"), "in%2Fout", "ok"),
        (html("<p><a name='old'></a>Text</p>"), "old", "ok"),
        (html("<p>It runs once</p>"), ":~:text=runs%20once", "ok"),
        (html("<p id='setup'>It runs once</p>"), "setup:~:text=runs%20once", "ok"),
        (html("<p>It runs once</p>"), "setup:~:text=runs%20once", "stale"),
        (html("<p>It runs twice</p>"), ":~:text=runs%20once", "stale"),
        (html("<p>It <b>RÚNS</b>\nonce, or not</p>"), ":~:text=it-,runs%20once,not&other=x", "ok"),
        (html("<p id='a'>It runs once</p>"), "a:~:text=runs&text=it,twice", "stale"),
        ("It [runs](x.md) once", ":~:text=runs%20once", "ok"),
        (html("<p>It is fast</p><div hidden><p>It runs once</p></div>"), ":~:text=runs%20once", "unchecked"),
        (html("<p>It <b style='display: none'>runs</b> once</p>"), ":~:text=runs", "unchecked"),
        (html("<p>It runs <b hidden>not</b> once</p>"), ":~:text=runs%20once", "ok"),
        (html("<details><p hidden='until-found'>It runs once</p></details>"), ":~:text=runs", "ok"),
        ("It <span hidden>runs</span> once", ":~:text=runs", "unchecked"),
        (SHELL, ":~:text=runs%20once", "unknown"),
        ("## Limits {/* #caps */}", "caps", "ok"),
        (html("<p>Text</p>"), "top", "ok"),
        (html("<p>Text</p><script>track()</script>"), "limits", "stale"),
        (CHALLENGE, "limits", "unknown"),
        (SHELL, "limits", "unknown"),
        ("", "limits", "unknown"),
        (Reply("%PDF", headers={"Content-Type": "application/pdf"}), "page=2", "ok"),
        ("## What's new in 2.1 (beta)?", "whats-new-in-21-beta", "ok"),
        ("## What's new in 2.1 (beta)?", "what%E2%80%99s-new-in-2-1-beta", "ok"),
        ("## The `/fork` [command](x.md)", "the-/fork-command", "ok"),
        ("## Use\n\n## Use", "use-1", "ok"),
        ("## Use\n\n## Use", "use-2", "ok"),
        ("## Use\n\n## Use", "use-3", "stale"),
        ("## Setting up {#setup}", "setup", "ok"),
        ("## Größe", "gr%C3%B6%C3%9Fe", "ok"),
        (html("<p>Text</p>"), "pullrequestreview-123", "unchecked"),
        (html("<p>Text</p>"), "discussion_r4567", "unchecked"),
        (html("<p>Text</p>"), "L10-L20", "unchecked"),
        (html("<p>Text</p>"), "tab=linux", "unchecked"),
        (html("<p>Text</p>"), "step-123", "stale"),
        ("```sh\n# comment\n```", "comment", "stale"),
    ],
)
def test_anchors(project, server, page, fragment, status):
    assert project.link_status(f"{server.serve('/page', page)}#{fragment}") == status


@pytest.mark.parametrize(
    ("route", "status"),
    [
        (Reply("# Plausible", 404), "stale"),
        (Reply(status=410), "stale"),
        (Reply(status=403), "unknown"),
        (Reply(status=500), "unknown"),
        (html("<h1>404 Page not found</h1>"), "stale"),
        (html("<p>Try the search.</p>", title="Page Not Found | Docs"), "stale"),
        (html("<h1>Handling 404 Not Found</h1>"), "ok"),
        (html("<h1>CAPTCHA</h1>" + "<p>How to add one to your form.</p>" * 40), "ok"),
        (CHALLENGE, "unknown"),
        (redirect("/new", 301), "ok"),
        (redirect("/"), "stale"),
        (redirect("/login?next=/docs/page"), "unknown"),
        (redirect("/docs/page"), "unknown"),
        (redirect("file:///manual.txt"), "unknown"),
        (redirect("http://[broken"), "unknown"),
        ('<html><head><meta http-equiv="refresh" content="0; url=/gone"></head></html>', "stale"),
        ('<html><head><noscript><meta http-equiv="refresh" content="0; url=/gone"></noscript>Hi', "ok"),
    ],
)
def test_answers(project, server, route, status):
    server.routes |= {"/": html("<h1>Welcome</h1>"), "/new": PAGE, "/login?next=/docs/page": html("Sign in")}
    assert project.link_status(server.serve("/docs/page", route)) == status


def negotiating(markdown):
    page = html("<h2 id='caps'>Limits</h2><p>An upload may be 20 MB.</p>")
    return lambda request: markdown if "markdown" in request.headers["Accept"] else page


@pytest.mark.parametrize("markdown", [Reply(status=404), Reply(status=406), PAGE])
@pytest.mark.parametrize(("anchor", "status"), [("caps", "ok"), ("cups", "stale")])
def test_a_link_is_good_if_it_works_in_a_browser(project, server, markdown, anchor, status):
    url = f"{server.serve('/page', negotiating(markdown))}#{anchor}"
    assert project.link_status(url) == status
    project.fact(docs(url))
    assert ("no anchor" in project.accept("--new").stdout) == (status == "stale")
    project.check("--save-copies", str(project.root / "copies"))
    replayed = project.check("--from", str(project.root / "copies"))
    assert (replayed["facts"][0]["status"], replayed["links"][0]["status"]) == ("ok", status)


def test_early_hints_and_many_headers(project, server):
    def with_hints(request):
        request.wfile.write(b"HTTP/1.1 103 Early Hints\r\nLink: </a.css>; rel=preload\r\n\r\n" * 2)
        return PAGE

    crowded = {f"X-{number}": "a" for number in range(300)} | {"Location": "/hints", "Policy": "a" * 70_000}
    project.links(
        server.serve("/hints", with_hints) + "#limits",
        server.serve("/many", Reply(status=302, headers=crowded)) + "#limits",
        server.serve("/too-long", Reply(PAGE, headers={"Policy": "a" * 300_000})),
    )
    hints, many, too_long = project.check(exits=3)["links"]
    assert (hints["status"], many["status"], too_long["status"]) == ("ok", "ok", "unknown")
    assert "headers are over the limit" in too_long["reason"]


def test_other_users_of_http_are_not_affected(project, server):
    url = server.serve("/many", Reply(PAGE, headers={f"X-{number}": "a" for number in range(300)}))
    assert project.link_status(url) == "ok"
    with pytest.raises(requests.ConnectionError, match="more than 100 headers"):
        requests.get(url, timeout=5)


def test_a_link_counts_as_stale_only_if_an_item_says_so(project, server):
    url = server.serve("/page", PAGE)
    project.fact(docs(f"{url}#limits"))
    project.accept("--new", *project.saved({url: PAGE}, version="1.0.0"))
    older = project.saved({url: "# Manual\n\nNothing yet."}, version="0.9.0")
    assert project.check(*older, exits=3)["links"][0]["status"] == "unknown"
    server.serve("/page", PAGE.replace("Limits", "Quotas"))
    assert project.check(exits=0)["links"][0]["status"] == "ok"


def test_a_dead_page_is_not_reported_as_a_missing_anchor(project, server):
    project.links(f"{server.origin}/gone#limits", "other.md", "mailto:team@example.org")
    (link,) = project.check(exits=1)["links"]
    (finding,) = link["findings"]
    assert (finding["kind"], finding["file"], finding["line"]) == ("dead-link", "docs/index.md", 3)


def test_an_anchor_is_looked_for_where_the_redirect_leads(project, server):
    new = server.serve("/new", PAGE)
    project.links(server.serve("/old", redirect(new)) + "#limits")
    (link,) = project.check(exits=0)["links"]
    assert link["redirect"] == new


def test_a_renamed_heading_asks_for_review_and_its_anchor_stays_a_note(project, server):
    project.fact(docs(server.serve("/page", PAGE) + "#limits"))
    project.accept("--new")
    server.serve("/page", PAGE.replace("Limits", "Quotas"))
    assert project.verdict(exits=0) == ["review", "passage-reworded"]
    assert len(project.check()["items"]) == 1
    project.accept("tool/limit")
    assert project.verdict("--strict", exits=0) == ["ok"]
    assert "note:" in project.run("check").stdout


def test_an_anchor_that_never_worked_fails_the_check(project, server):
    project.fact(docs(server.serve("/page", PAGE) + "#limit"))
    assert "no anchor 'limit'" in project.accept("--new").stdout
    assert project.verdict(exits=1) == ["ok"]


def test_links_in_code_and_in_old_statements_are_not_fetched(project, server):
    project.links()
    project.write("docs/code.md", f"`[a]({server.origin}/a)`\n\n```\n[b]({server.origin}/b)\n```\n")
    statements = [
        {"seen": version, "recorded": "2026-05-01", "text": "A limit.", "evidence": [docs(url)]}
        for version, url in (("1.0", f"{server.origin}/old"), ("2.0", server.serve("/page", PAGE)))
    ]
    project.write("decision_data/facts/tool/limit.yml", {"title": "Limit", "statements": statements})
    project.check(exits=0)
    assert server.paths() == ["/page"]


@pytest.mark.parametrize(
    "written",
    [
        "[a]({}/a\\_b?x=1&amp;y=2)",
        "<{}/a_b?x=1&y=2>",
        '<a href="{}/a_b?x=1&amp;y=2">a</a>',
        "![a]({}/a_b?x=1&y=2)",
    ],
)
def test_a_link_is_checked_as_the_page_renders_it(project, server, written):
    project.links()
    project.write("docs/page.md", f"# Page\n\n{written.format(server.origin)}\n")
    (link,) = project.check(exits=1)["links"]
    assert link["findings"][0]["line"] == 3
    server.serve("/a_b?x=1&y=2", PAGE)
    project.check(exits=0)


def test_an_example_link_can_be_exempted_with_a_reason(project, server):
    project.links(f"{server.origin}/example")
    project.write("decision_data/links.yml", [{"url": server.origin}])
    assert "'reason' is missing" in project.run("check", exits=2).stderr
    project.write("decision_data/links.yml", [{"url": server.origin, "reason": "An example."}])
    (link,) = project.check(exits=0)["links"]
    assert (link["status"], link["reason"], server.requests) == ("unchecked", "An example.", [])
    assert f"unchecked: {link['url']}" in project.run("check").stdout


def test_one_dead_page_is_one_item(project, server):
    project.fact(docs(f"{server.origin}/gone#a"))
    project.links(f"{server.origin}/gone#b", f"{server.origin}/gone")
    assert [item["kind"] for item in project.check(exits=1)["items"]] == ["page-gone", "never-accepted"]


@pytest.mark.parametrize(
    "for_markdown",
    [Reply(status=410), Reply(status=500), "# Page not found\n", redirect("/none.md"), redirect("/page.md")],
)
def test_a_page_that_is_whole_only_as_html(project, server, for_markdown):
    def by_accept(request):
        return for_markdown if "markdown" in request.headers["Accept"] else html("<h1 id='caps'>Limits</h1>")

    server.serve("/page.md", PAGE)
    assert project.link_status(server.serve("/page", by_accept) + "#caps") == "ok"


@pytest.mark.parametrize("heading", ["## Limits [#caps]", "## Limits {: .wide #caps }", "(caps)=\n## Limits"])
def test_an_id_that_markdown_gives_a_heading(project, server, heading):
    assert project.link_status(server.serve("/page", f"# Manual\n\n{heading}\n") + "#caps") == "ok"


@pytest.mark.parametrize(
    ("text", "status"),
    [("upload,20%20MB", "ok"), ("20%20MB,upload", "stale"), ("may%20be%202", "stale"), ("2.0%20MB", "stale")],
)
def test_a_text_fragment_keeps_its_order_and_its_numbers(project, server, text, status):
    assert project.link_status(f"{server.serve('/page', PAGE)}#:~:text={text}") == status


def test_an_exempt_link_may_be_cited_too(project, server):
    project.fact(docs(url := server.serve("/page", PAGE)))
    project.write("decision_data/links.yml", [{"url": url, "reason": "Slow."}])
    project.accept("--new")
    assert (project.link_status(url), project.verdict(exits=0)) == ("unchecked", ["ok"])


def test_an_empty_shell_is_not_a_source_that_was_read(project, server):
    project.fact(docs(server.serve("/page", PAGE)))
    project.accept("--new")
    server.serve("/page", html("<script></script><div id='root'></div>"))
    assert project.check(exits=3)["nothing_read"]
