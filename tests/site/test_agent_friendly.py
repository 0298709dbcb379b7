"""The outside validator for docs that agents read, over every page, under a sub-path."""

import json
import subprocess

from tests.support.installers import installed

NOT_APPLICABLE = {"content-negotiation", "auth-alternative-access", "section-header-quality"}
"""A static host cannot do the first. The others need a log-in, or headings within tabs."""


def fault(check):
    pages = check.get("details", {}).get("pageResults", [])
    return check["message"], [page.get("url") for page in pages if page.get("status") in ("warn", "fail")]


def test_no_mirror_is_over_50_000_characters(published):
    folder = published().folder
    sizes = {str(path.relative_to(folder)): len(path.read_text("utf-8")) for path in folder.rglob("*.md")}
    assert "changes/index.md" in sizes
    assert {name: size for name, size in sizes.items() if size > 50_000} == {}


def test_afdocs_passes_every_check_but_for_the_size_of_the_flows_html(published):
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
    # The flow works without scripts, so its HTML holds every agent's questions and cards.
    html_sizes = checks.pop("page-size-html")["details"]["pageResults"]
    assert {page["url"]: page["status"] for page in html_sizes if page["status"] != "pass"} == {
        site.url: "warn"
    }
    assert {name: fault(check) for name, check in checks.items() if check["status"] != "pass"} == {}
    assert checks["markdown-url-support"]["details"]["testedPages"] >= pages
