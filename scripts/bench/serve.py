"""Time how long an edit takes to show under `mkdocs serve`, against a cold build of the same guide.

The time runs from saving the file until the server gives the new text. The last line of output is JSON.
"""

import argparse
import json
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from urllib.request import urlopen

from build import cold
from build_workload import for_forkpoint, invent
from harness import FORKPOINT, compile_forkpoint, machine

_PATIENCE_SECONDS = 120
_EDITS = {
    "page": ("docs/part-0/page-0.md", "# Page 0", "part-0/page-0/"),
    "data": ("decision_data/facts/shop/fact-0.yml", "title: Fact 0", "facts/shop/fact-0/"),
}
"""A file, words in it to add to, and the page that shows them."""


def wait_for(url: str, words: str) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(OSError), urlopen(url) as response:
            if words in response.read().decode():
                return
        time.sleep(0.05)
    sys.exit(f"{url} never showed '{words}'.")


def edit(root: Path, address: str, kind: str, number: int) -> float:
    name, words, page = _EDITS[kind]
    start = time.perf_counter()
    (root / name).write_text((root / name).read_text().replace(words, f"{words} {kind}{number}edit", 1))
    wait_for(f"http://{address}/{page}", f"{kind}{number}edit")
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", type=int, default=600)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    compile_forkpoint()
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{free.getsockname()[1]}"
    times: dict[str, list[float]] = {"cold": [], "page": [], "data": []}
    with tempfile.TemporaryDirectory() as scratch:
        root = for_forkpoint(Path(scratch), invent(options.pages, 1))
        command = [sys.executable, "-m", "mkdocs", "serve", "--quiet", "--livereload", "--dev-addr", address]
        with subprocess.Popen(command, cwd=root) as server:
            try:
                wait_for(f"http://{address}/", "Home")
                for number in range(options.rounds):
                    times["cold"].append(cold([*FORKPOINT, "build"], root, options.pages))
                    for kind in _EDITS:
                        times[kind].append(edit(root, address, kind, number))
            finally:
                server.terminate()
    seconds = {name: round(statistics.median(taken), 2) for name, taken in times.items()}
    ratios = {f"{kind}_edit": round(seconds[kind] / seconds["cold"], 2) for kind in _EDITS}
    print(json.dumps({"pages": options.pages, **ratios, "seconds": seconds, **machine()}))


if __name__ == "__main__":
    main()
