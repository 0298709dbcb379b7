"""Count what a maintainer would have had to read, by stepping a project through dated copies of its sources.

DIR holds a folder for each day, named like 2026-07-18, in the layout that `--from` reads. The project's
facts are accepted afresh on the first day, in a scratch folder. Those that cannot be are left out, and so
are those of an agent whose changelog is not among the copies. On each later day `check` runs, its items are
counted, and all are accepted. A fact that `accept` refuses needs an edit, and is left out from then on.
The last line of output is JSON.
"""

import argparse
import datetime
import json
import shutil
import sys
import tempfile
from collections import Counter
from itertools import pairwise
from pathlib import Path
from typing import Any

import yaml
from harness import FORKPOINT, ROOT, timed

# A refused or stale fact is a result to count. Only bad usage or a crash ends the run.
RESULT_EXITS = (0, 1, 3)
COPIED = ("facts", "experiments", "results.yml")


class Scratch:
    """The project's facts, without what cites them."""

    def __init__(self, project: Path, root: Path) -> None:
        self.root, self.data = root, root / "decision_data"
        self.data.mkdir()
        for source in filter(Path.exists, (project / "decision_data" / name for name in COPIED)):
            (shutil.copytree if source.is_dir() else shutil.copy)(source, self.data / source.name)
        agents = yaml.load((project / "decision_data/agents.yml").read_bytes(), yaml.BaseLoader)
        for agent in agents.values():
            agent.pop("notice", None)  # It names a fact, which may be left out.
        (self.data / "agents.yml").write_text(yaml.safe_dump(agents))

    def run(self, copies: Path, *arguments: str) -> str:
        return timed([*FORKPOINT, *arguments, "-C", self.root, "--from", copies], exits=RESULT_EXITS).output

    def check(self, copies: Path) -> Any:
        return json.loads(self.run(copies, "check", "--format", "json"))

    def clear(self, copies: Path, report: Any) -> None:
        for agent in report["agents"]:
            if agent["changelog_latest"]:
                self.run(copies, "accept", "--through", f"{agent['id']}@{agent['changelog_latest']}")
        if any(agent["news"] for agent in report["agents"]):
            self.run(copies, "accept", "--news")
        if changed := [fact for item in report["items"] if item["command"] for fact in item["facts"]]:
            self.run(copies, "accept", *changed)

    def keep_only_ok(self, copies: Path) -> tuple[int, int]:
        """How many facts are kept, and how many are left out."""
        report = self.check(copies)
        # Such as a link to a heading that the page did not have yet.
        faulty = {
            each["file"] for link in report["links"] for each in link["findings"] if each["status"] != "ok"
        }
        # Such an agent's fact may be `ok` by an experiment alone, and would only lower the rate.
        absent = agents_without_copies(report)
        facts = report["facts"]
        others = [
            fact["id"]
            for fact in facts
            if fact["status"] != "ok"
            or fact["id"].partition("/")[0] in absent
            or any(f"/{fact['id']}." in file for file in faulty)
        ]
        for fact_id in others:
            next((self.data / "facts").glob(f"{fact_id}.y*ml")).unlink()
        return len(facts) - len(others), len(others)


def agents_without_copies(report: Any) -> set[str]:
    return {agent["id"] for agent in report["agents"] if not agent["changelog_latest"]}


def kinds_of(report: Any) -> Counter[str]:
    """Notes ask for nothing. An item about a passage may have entries too."""
    absent = agents_without_copies(report)
    return Counter(
        "news" if item["label"] == "news" else "entries" if item["kind"] == "changelog-entry" else "passages"
        for item in report["items"]
        if item["label"] != "note" and absent.isdisjoint(item["about"])
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", metavar="DIR", type=Path)
    parser.add_argument("-C", dest="project", type=Path, default=ROOT, help="by default, this guide")
    options = parser.parse_args()
    days = sorted(index.parent.resolve() for index in options.folder.glob("????-??-??/index.yml"))
    if len(days) < 2:
        sys.exit(f"{options.folder} needs two or more folders named by day, each with an index.yml.")

    total: Counter[str] = Counter()
    fact_weeks = 0.0
    with tempfile.TemporaryDirectory() as folder:
        scratch = Scratch(options.project, Path(folder))
        scratch.run(days[0], "accept", "--new")
        scratch.clear(days[0], scratch.check(days[0]))
        facts = at_start = scratch.keep_only_ok(days[0])[0]
        if not facts:
            sys.exit(f"No fact can be accepted from {days[0]}.")
        for earlier, day in pairwise(days):
            span = datetime.date.fromisoformat(day.name) - datetime.date.fromisoformat(earlier.name)
            fact_weeks += facts * span.days / 7
            report = scratch.check(day)
            found = kinds_of(report)
            scratch.clear(day, report)
            if found["passages"]:
                facts, found["needed_an_edit"] = scratch.keep_only_ok(day)
            total += found
            print(f"{day.name}: {dict(+found)}", file=sys.stderr)

    def rate(*kinds: str) -> float:
        return round(100 * sum(total[kind] for kind in kinds) / fact_weeks, 1)

    rates = {kind: rate(kind) for kind in ("passages", "entries", "news")}
    result = {"facts": at_start, "steps": len(days) - 1, "counts": total, "a_week_per_100_facts": rates}
    print(json.dumps(result | {"items_a_week_per_100_facts": rate("passages", "entries")}))


if __name__ == "__main__":
    main()
