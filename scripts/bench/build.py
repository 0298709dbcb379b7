"""Time a cold `forkpoint build` against the stacks that a user could assemble, on the same content.

`ratio` is to the fastest of them. They use Material's theme, as we do for `ratio_on_material`.
Every build must write its mirrors and its feed. The last line of output is JSON.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from build_workload import for_forkpoint, for_stack, invent
from harness import FORKPOINT, by_turns, compile_forkpoint, machine, peer_environment, timed

ENGINES = ("mkdocs", "zensical")
PEERS = (
    "mkdocs==1.6.1",
    "mkdocs-material==9.8.3",
    "mkdocs-macros-plugin==1.5.0",
    "mkdocs-llmstxt==0.5.1",
    "mkdocs-rss-plugin==1.20.0",
    "zensical==0.1.6",
)


def cold(command: Sequence[str | Path], root: Path, pages: int) -> float:
    for folder in ("site", ".cache", ".forkpoint"):
        shutil.rmtree(root / folder, ignore_errors=True)
    seconds = timed(command, cwd=root).seconds
    site = root / "site"
    if len(list(site.rglob("index.md"))) < pages or not list(site.glob("feed*.xml")):
        sys.exit(f"{command[0]} did not write every mirror and a feed in {root}")
    return seconds


def peak_megabytes(root: Path) -> float:
    process = subprocess.Popen([*FORKPOINT, "build"], cwd=root, stdout=subprocess.DEVNULL)
    return os.wait4(process.pid, 0)[2].ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", type=int, default=60)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seed", type=int, default=1, help="another seed gives other text")
    parser.add_argument("--all", action="store_true", help="also time the stacks that are not tuned")
    options = parser.parse_args()
    peers = peer_environment("stacks", *PEERS)
    compile_forkpoint()
    guide, tenth = invent(options.pages, options.seed), max(options.pages // 10, 3)
    with tempfile.TemporaryDirectory() as scratch:
        ours = for_forkpoint(Path(scratch, "ours"), guide)
        on_material = for_forkpoint(Path(scratch, "material"), guide, on_material=True)
        small = for_forkpoint(Path(scratch, "small"), invent(tenth, options.seed))
        build = partial(cold, [*FORKPOINT, "build"])
        builds = {
            "forkpoint": partial(build, ours, options.pages),
            "forkpoint on material": partial(build, on_material, options.pages),
            "forkpoint, a tenth": partial(build, small, tenth),
        }
        stacks = {}
        for name in ("tuned stack", "stack") if options.all else ("tuned stack",):
            root = for_stack(Path(scratch, name), guide, tuned=name != "stack")
            for engine in ENGINES:
                stacks[f"{name} on {engine}"] = partial(cold, [peers / engine, "build"], root, options.pages)
        # A slower stack takes up to minutes at 600 pages and decides nothing, so it runs only once.
        trials = by_turns(stacks, 1)
        fastest = min(trials, key=trials.__getitem__)
        seconds = by_turns(builds | {fastest: stacks[fastest]}, options.rounds)
        figures = {
            "ratio": seconds["forkpoint"] / seconds[fastest],
            "ratio_on_material": seconds["forkpoint on material"] / seconds[fastest],
            "ratio_to_a_tenth": seconds["forkpoint"] / seconds["forkpoint, a tenth"],
            "peak_megabytes": peak_megabytes(ours),
        }
    rounded = {name: round(figure, 3) for name, figure in figures.items()}
    print(
        json.dumps(
            {
                "pages": options.pages,
                **rounded,
                "seconds": {k: round(v, 2) for k, v in (trials | seconds).items()},
                **machine(),
            }
        )
    )


if __name__ == "__main__":
    main()
