"""Time the everyday commands on a copy of this repository's guide. The last line of output is JSON."""

import argparse
import json
import shutil
import sys
import tempfile
from pathlib import Path

from harness import FORKPOINT, ROOT, by_turns, compile_forkpoint, machine, timed

MKDOCS = [sys.executable, "-m", "mkdocs"]


def copy_guide(root: Path) -> Path:
    for folder in ("decision_data", "docs", "glossary", "overrides"):
        shutil.copytree(ROOT / folder, root / folder)
    shutil.copy(ROOT / "mkdocs.yml", root)
    return root


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    rounds = parser.parse_args().rounds
    compile_forkpoint()
    with tempfile.TemporaryDirectory() as scratch:
        root = copy_guide(Path(scratch))

        def cold_build() -> float:
            shutil.rmtree(root / "site", ignore_errors=True)
            return timed([*FORKPOINT, "build"], cwd=root).seconds

        answers = ["--agent=codex", "--answer=next=undo", "--answer=state=pause"]
        seconds = by_turns(
            {
                "mkdocs --version": lambda: timed([*MKDOCS, "--version"]).seconds,
                "--help": lambda: timed([*FORKPOINT, "--help"]).seconds,
                "decide": lambda: timed([*FORKPOINT, "decide", *answers], cwd=root).seconds,
                "lint": lambda: timed([*FORKPOINT, "lint"], cwd=root).seconds,
                "build": cold_build,
            },
            rounds,
        )
    pairs = {"--help": "mkdocs --version", "decide": "mkdocs --version", "lint": "build"}
    ratios = {f"{name} over {base}": round(seconds[name] / seconds[base], 2) for name, base in pairs.items()}
    print(json.dumps({**ratios, "seconds": {name: round(s, 3) for name, s in seconds.items()}, **machine()}))


if __name__ == "__main__":
    main()
