"""The outside validator for docs that agents read, over every page, under a sub-path."""

import json
import subprocess

from tests.support.validators import installed

NOT_APPLICABLE = {"content-negotiation", "auth-alternative-access", "section-header-quality"}
"""A static host cannot do the first. The others need a log-in, or headings within tabs."""


def test_afdocs_passes_every_check(published):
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
    assert {name: check["message"] for name, check in checks.items() if check["status"] != "pass"} == {}
    assert checks["markdown-url-support"]["details"]["testedPages"] >= pages
