"""Time what the plugin adds to `mkdocs build` on a Material site that was not written for it.

The site has a hook, as many do, so its pages are rendered on one core with or without a plugin. The peer is
mkdocs-llmstxt, which also writes a mirror of each page. The last line of output is JSON.
"""

import argparse
import json
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path
from typing import Any

from build import PEERS
from build_workload import ALL_PAGES, existing_site, invent
from harness import by_turns, compile_forkpoint, machine, peer_environment, timed


def cold(python: str | Path, root: Path, mirrors: int) -> float:
    shutil.rmtree(root / "site", ignore_errors=True)
    seconds = timed([python, "-m", "mkdocs", "build", "--strict"], cwd=root).seconds
    if len(list((root / "site").rglob("index.md"))) < mirrors:
        sys.exit(f"Not every mirror was written in {root}")
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--seed", type=int, default=1, help="another seed gives other text")
    options = parser.parse_args()
    peers_python = peer_environment("stacks", *PEERS) / "python"
    compile_forkpoint()
    guide = invent(options.pages, options.seed)
    contenders: dict[str, tuple[str | Path, list[Any]]] = {
        "no plugin": (sys.executable, []),
        "forkpoint": (sys.executable, ["forkpoint"]),
        "llmstxt": (peers_python, [ALL_PAGES]),
    }
    with tempfile.TemporaryDirectory() as scratch:
        builds = {
            name: partial(
                cold, python, existing_site(Path(scratch, name), guide, plugins), options.pages * len(plugins)
            )
            for name, (python, plugins) in contenders.items()
        }
        seconds = by_turns(builds, options.rounds)
    added = {f"{name} adds": round(seconds[name] / seconds["no plugin"] - 1, 3) for name in list(builds)[1:]}
    rounded = {name: round(each, 2) for name, each in seconds.items()}
    print(json.dumps({"pages": options.pages, **added, "seconds": rounded, **machine()}))


if __name__ == "__main__":
    main()
