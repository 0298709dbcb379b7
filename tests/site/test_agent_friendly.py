"""The outside validator for docs that agents read, over every page, under a sub-path."""

import json
import subprocess

from tests.support.installers import installed

NOT_APPLICABLE = {"content-negotiation", "auth-alternative-access", "section-header-quality"}
"""A static host cannot do the first. The others need a log-in, or headings within tabs."""

LONG_PAGES = ("", "changes/", "compare/", "experiments/")
"""These cover all agents at once. afdocs may warn of their size, but they must stay under its limit."""


def test_afdocs_passes_every_check_but_may_warn_of_the_long_pages(published):
    """On one engine: another test shows that both build the same site, file for file."""
    site = published()
    pages = len(list(site.folder.rglob("index.html")))
    options = [
        "--sampling=deterministic",
        "--request-delay=0",
        "--max-concurrency=20",
        f"--max-links={pages * 2}",
        "--format=json",
        "--quiet",
    ]
    command = [
        installed("afdocs").parent / ".bin/afdocs",
        "check",
        site.url,
        "--skip-checks=content-negotiation",
        *options,
    ]
    report = json.loads(subprocess.run(command, capture_output=True, text=True).stdout)
    checks = {
        check["id"]: check
        for check in report["results"]
        if check["id"] not in NOT_APPLICABLE or check["status"] != "skip"
    }
    for size in (checks.pop("page-size-html"), checks.pop("page-size-markdown")):
        warned = {page["url"] for page in size["details"]["pageResults"] if page["status"] != "pass"}
        assert warned <= {site.url + page for page in LONG_PAGES}
        assert size["status"] in ("pass", "warn")
    assert {name: check["message"] for name, check in checks.items() if check["status"] != "pass"} == {}
    assert checks["markdown-url-support"]["details"]["testedPages"] >= pages
