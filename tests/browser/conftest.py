"""Real Chromium on loopback pages. A test fails on a console error, a 404 or a third-party request."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.chromium import system_chromium
from tests.support.installers import installed
from tests.support.published import publish

_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    # These more than halve the cost of a new profile, which would otherwise start an address bar's own pages.
    "--disable-gpu",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess",
    # A request to any other host then fails within the browser and, like a 404, logs an error.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]

# Tests run side by side, so a page may be kept waiting.
expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=system_chromium(), args=_FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture
def site(published):
    """This guide on MkDocs. Another test shows that Zensical builds the same site, file for file."""
    return published()


@pytest.fixture
def serve():
    """`serve(project, *build options)` builds a project, and serves it until the test ends."""
    sites = []

    def build_and_serve(project, *options):
        sites.append(publish(project, "mkdocs", *options))
        return sites[-1]

    yield build_and_serve
    for each in sites:
        each.close()


@pytest.fixture
def visit(browser):
    """`visit(url, **context options)` gives a page in a new browser profile."""
    contexts, faults = [], []

    def note_error(message):
        if message.type == "error":
            faults.append(f"{message.text} {message.location['url']}")

    def open_page(url, **options):
        contexts.append(browser.new_context(permissions=["clipboard-read", "clipboard-write"], **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", note_error)
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture(scope="session")
def axe():
    """`axe(page, selector)` lists the accessibility faults in that part of the page."""
    source = (installed("axe-core") / "axe.min.js").read_text()

    def violations(page, within="html"):
        if not page.evaluate("'axe' in window"):
            page.evaluate(source)
        found = page.evaluate("(within) => axe.run(within, {resultTypes: ['violations']})", within)
        return [f"{rule['id']}: {rule['nodes'][0]['html'][:200]}" for rule in found["violations"]]

    return violations
