"""Score the site's search on a file of queries. Needs Node.js. The last line of output is JSON.

Each item of the YAML file has a query `q`, and the `pages` that answer it as addresses from the site's root.
`queries` counts those that a page answers; `top1` and `top3`, those with an answer that high.
The queries go through the very scripts and index that a browser gets.
"""

import argparse
import json
import sys
import tempfile
from pathlib import Path
from typing import Any

import yaml
from harness import ROOT, timed

_ASK = """
import { readFileSync } from "node:fs";
import { answerer } from "./site/assets/forkpoint/answers.js";

const ask = answerer(JSON.parse(readFileSync("site/search-index.json", "utf8")));
const queries = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(queries.map((query) => ask(query))));
"""


def answers(queries: list[str]) -> list[dict[str, Any]]:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        timed([sys.executable, "-m", "mkdocs", "build", "--site-dir", scratch / "site"], cwd=ROOT)
        (scratch / "package.json").write_text('{"type": "module"}')
        asked = timed(["node", "--input-type=module", "--eval", _ASK], input=json.dumps(queries), cwd=scratch)
    return list(json.loads(asked.output))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    cases = yaml.safe_load(parser.parse_args().file.read_bytes())
    counts = dict.fromkeys(("queries", "top1", "top3", "doubted", "unanswerable", "said_so"), 0)
    for case, answer in zip(cases, answers([str(case["q"]) for case in cases]), strict=True):
        if not case["pages"]:
            counts["unanswerable"] += 1
            counts["said_so"] += not answer["fits"]
            continue
        found = [result["url"].partition("#")[0] for result in answer["results"]]
        right = [page in case["pages"] for page in found]
        counts["queries"] += 1
        counts["top1"] += any(right[:1])
        counts["top3"] += any(right[:3])
        counts["doubted"] += not answer["fits"]
        if not any(right[:1]):
            print(f"{case['q']!r} gave {found[:3]}", file=sys.stderr)
    print(json.dumps(counts))


if __name__ == "__main__":
    main()
