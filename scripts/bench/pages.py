"""Run Lighthouse and the Nu HTML checker on this repository's site, on both engines. Needs Java and Chromium.

The site is served with gzip under a sub-path. The last line of output is JSON.
"""

import json
import os
import statistics
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from harness import ROOT, machine, timed

ROUNDS = 3
CHROME_FLAGS = "--headless --disable-gpu --disable-background-networking --disable-component-update"


def lighthouse(package: Path, chromium: str, url: str) -> dict[str, int]:
    """The median score in each category, on Lighthouse's default profile, which is a phone."""
    flags = CHROME_FLAGS + " --no-sandbox" * (os.geteuid() == 0)
    command: list[str | Path] = [package.parent / ".bin/lighthouse", url, "--output=json", "--quiet"]
    command += ["--no-enable-error-reporting", f"--chrome-flags={flags}"]
    environment = {**os.environ, "CHROME_PATH": chromium}
    runs = [json.loads(timed(command, env=environment).output)["categories"] for _ in range(ROUNDS)]
    return {name: round(100 * statistics.median(run[name]["score"] for run in runs)) for name in runs[0]}


def markup_faults(package: Path, site: Path) -> list[str]:
    options = ["--skip-non-html", "--stdout", "--exit-zero-always"]
    return timed(["java", "-jar", package / "build/dist/vnu.jar", *options, site]).output.splitlines()


def main() -> None:
    # The tests already know how to serve the site and where the validators come from.
    sys.path.insert(0, str(ROOT))
    chromium, project, published, installers = (
        import_module(f"tests.support.{name}") for name in ("chromium", "project", "published", "installers")
    )
    browser = chromium.system_chromium() or sys.exit("Install Chromium, or name one in CHROME_PATH.")
    figures = {}
    for engine in ("mkdocs", "zensical"):
        with tempfile.TemporaryDirectory() as scratch:
            site = published.publish(project.Project.own(Path(scratch)), engine)
            pages = sorted(site.folder.glob("*/**/index.html"), key=lambda path: path.stat().st_size)
            largest = f"{pages[-1].parent.relative_to(site.folder)}/"
            faults = markup_faults(installers.installed("vnu-jar"), site.folder)
            print(*faults[:20], sep="\n", file=sys.stderr)
            scores = {
                page or "home": lighthouse(installers.installed("lighthouse"), browser, site.url + page)
                for page in ("", largest)
            }
            figures[engine] = {"markup_faults": len(faults), **scores}
            site.close()
    print(json.dumps(figures | machine()))


if __name__ == "__main__":
    main()
