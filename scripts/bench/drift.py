"""Score `forkpoint check` on labelled documentation changes, through the real commands.

DIR holds `cases.yml` and `pages/<tool>/<date>/<page>.md`. Each case has an `id`, `tool`, `page`, `before` and
`after` dates, a `section`, a `claim`, its `terms` and a `label`: stale, holds or moved. One that was
drawn at random has `random: true`. Every claim is accepted while a loopback server shows its earlier page,
then checked while the same address shows the later one. Misjudged cases are listed, then the four figures
that the check is held to, and the last line of output is JSON.
"""

import argparse
import json
import sys
import tempfile
import threading
from collections import Counter
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import quote

import yaml
from harness import FORKPOINT, timed

Case = dict[str, Any]

LABELS = ("stale", "holds", "moved")
# A refused or stale fact is a result to count. Only bad usage or a crash ends the run.
RESULT_EXITS = (0, 1, 3)


class Docs(ThreadingHTTPServer):
    """Serves each case's page as it was on the case's `moment` date."""

    request_queue_size = 64

    def __init__(self, folder: Path, cases: list[Case]) -> None:
        super().__init__(("127.0.0.1", 0), Page)
        self.folder = folder
        self.cases = {address(case): case for case in cases}
        self.moment = "before"


class Page(BaseHTTPRequestHandler):
    server: Docs

    def do_GET(self) -> None:
        docs = self.server
        case = docs.cases.get(self.path)
        if case is None:
            self.send_error(404)
            return
        body = (docs.folder / "pages" / case["tool"] / case[docs.moment] / f"{case['page']}.md").read_bytes()
        self.send_response(200)
        self.send_header("Content-Type", "text/markdown; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not part of the result."""


def address(case: Case) -> str:
    return quote("/{tool}/{before}/{after}/{page}.md".format_map(case))


def write_project(root: Path, cases: list[Case], port: int) -> None:
    facts = root / "decision_data/facts/tool"
    facts.mkdir(parents=True)
    (root / "decision_data/agents.yml").write_text("tool: {name: Tool}\n")
    for number, case in enumerate(cases):
        url = f"http://127.0.0.1:{port}{address(case)}#{quote(case['section'])}".removesuffix("#")
        evidence = {"kind": "docs", "url": url, "terms": case["terms"]}
        statement = {"seen": "1.0", "recorded": case["before"], "text": case["claim"], "evidence": [evidence]}
        fact = {"title": f"Case {number}", "statements": [statement]}
        (facts / f"case-{number}.yml").write_text(yaml.safe_dump(fact))


def check(root: Path) -> dict[str, dict[str, Any]]:
    run = timed([*FORKPOINT, "check", "-C", root, "--format", "json"], exits=RESULT_EXITS)
    return {fact["id"]: fact for fact in json.loads(run.output)["facts"]}


def statuses(folder: Path, cases: list[Case]) -> list[str]:
    """Each case's status on the later page, or "unaccepted" if it was not ok on the earlier one."""
    with Docs(folder, cases) as docs, tempfile.TemporaryDirectory() as scratch:
        threading.Thread(target=docs.serve_forever, daemon=True).start()
        root = Path(scratch)
        write_project(root, cases, docs.server_port)
        timed([*FORKPOINT, "accept", "-C", root, "--new"], exits=RESULT_EXITS)
        before = check(root)
        docs.moment = "after"
        after = check(root)
        docs.shutdown()
    ids = (f"tool/case-{number}" for number in range(len(cases)))
    return [after[fact]["status"] if before[fact]["status"] == "ok" else "unaccepted" for fact in ids]


def share(counts: Counter[str], status: str) -> float | None:
    return round(counts[status] / counts.total(), 3) if counts else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", metavar="DIR", type=Path)
    folder = parser.parse_args().folder
    if not (folder / "cases.yml").is_file():
        sys.exit(f"{folder} has no cases.yml.")
    cases = yaml.load((folder / "cases.yml").read_bytes(), yaml.BaseLoader)

    counts: dict[str, Counter[str]] = {label: Counter() for label in LABELS}
    drawn: Counter[str] = Counter()
    for case, status in zip(cases, statuses(folder, cases), strict=True):
        counts[case["label"]][status] += 1
        if case["label"] == "holds" and case.get("random") == "true":
            drawn[status] += 1
        if status not in (("ok", "review") if case["label"] == "holds" else ("stale",)):
            print(f"{case['id']}: labelled {case['label']}, judged {status}")

    stale, holds = counts["stale"], counts["holds"]
    print(f"Stale claims called ok: {stale['ok']} of {stale.total()}")
    print(f"Stale claims called stale: {stale['stale']} of {stale.total()}")
    print(f"Sound claims called stale: {holds['stale']} of {holds.total()}")
    print(f"Sound claims drawn at random called ok: {drawn['ok']} of {drawn.total()}")
    result = {
        "cases": len(cases),
        "stale_caught": share(stale, "stale"),
        "stale_ok": stale["ok"],
        "holds_stale": share(holds, "stale"),
        "holds_ok": share(holds, "ok"),
        "random_holds_ok": share(drawn, "ok"),
        "counts": counts,
    }
    print(json.dumps(result))


if __name__ == "__main__":
    main()
