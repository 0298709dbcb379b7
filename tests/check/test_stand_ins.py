"""A fact is stale only if the real page was read."""

import pytest

from tests.check.project import PAGE, docs
from tests.check.server import Reply, html, redirect

GOOD = html("<p>The hook runs 3 times per session and it’s optional.</p>")
MENU = "<nav>" + "<a href='/a'>Another page</a>" * 80 + "</nav>"


def typed(body, content_type, **headers):
    return Reply(body, headers={"Content-Type": content_type, **headers})


@pytest.mark.parametrize(
    ("answer", "status"),
    [
        (typed(GOOD.encode("cp1252"), "text/html; charset=ISO-8859-1"), "ok"),
        (GOOD.replace("<head>", "<head><meta charset='windows-1252'>").encode("cp1252"), "ok"),
        (typed(GOOD.encode("utf-8-sig"), "text/html; charset=ISO-8859-1"), "ok"),
        (typed(GOOD.encode("utf-16"), "text/html"), "ok"),
        (typed(GOOD, "text/html; charset=nonsense"), "ok"),
        (typed(html("Moved"), "text/html", Refresh="0; url=/new"), "review"),
        (Reply(b"\x1b\x03", headers={"Content-Encoding": "compress"}), "unknown"),
        (Reply(html("<p>Wait</p>"), 202), "unknown"),
        (Reply(GOOD[:70], 206), "unknown"),
        (html("<h1>502 Bad Gateway</h1>"), "unknown"),
        (html("<p>Come back at noon.</p>", title="Down for maintenance | Docs"), "unknown"),
        (html("<p>This site keeps scrapers out.</p>" * 40, title="Making sure you're not a bot!"), "unknown"),
        (html("<p>Go on below.</p>", title="Captcha required"), "unknown"),
        (typed("Verify that you are human to go on.", "text/plain"), "unknown"),
        (typed('{"error": "slow down"}', "application/json"), "unknown"),
        (html(f"{MENU}<div id='app'>Loading…</div><script src='/a.js'></script>"), "unknown"),
        (html(f"{MENU}<main></main><script src='/a.js'></script>"), "unknown"),
        (html("<h1>Sign in</h1><form><input type='password'></form>"), "unknown"),
        (html("<h1>Web Page Blocked</h1><p>Ask your administrator.</p>"), "unknown"),
        (html("<h1>Bitte anmelden</h1>" + "<p>Dieses Netz ist nur für Gäste.</p>" * 50), "unknown"),
        (
            html("<p>Hi</p><script>data = {text: 'It runs per session and it’s optional.'}</script>"),
            "unknown",
        ),
        (redirect("/404.html"), "stale"),
        (html("<p>The hook runs 4 times per session and it’s optional.</p>", "Security checks"), "stale"),
        (GOOD.replace("3", "4").replace("</p>", "</p><p>It can say access denied.</p>"), "stale"),
    ],
)
def test_answers(project, server, answer, status):
    server.routes |= {"/new": GOOD, "/404.html": GOOD}
    project.fact(docs(server.serve("/page", GOOD), "per session", "it’s optional"), text="It runs 3 times.")
    project.accept("--new")
    server.serve("/page", answer)
    assert project.verdict()[0] == status


@pytest.mark.parametrize("kind", ["docs", "silent", "report", "source"])
@pytest.mark.parametrize(
    "stand_in", ["<h1>Hotel network</h1><p>Buy a pass to upload more.</p>", "<p>Resumable?</p>"]
)
def test_a_page_with_nothing_in_common_is_unknown(project, server, kind, stand_in):
    url = server.serve("/page.md", PAGE)
    project.fact(docs(url, "resumable", kind=kind) if kind == "silent" else docs(url, kind=kind))
    project.accept("--new")
    server.serve("/page.md", html(stand_in, title="Welcome"))
    assert project.verdict(exits=3) == ["unknown", "not-checked"]
