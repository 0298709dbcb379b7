"""What the benchmarks share: peers in their own environments, and timing by turns."""

import compileall
import os
import statistics
import subprocess
import sys
import time
import venv
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
BENCH = ROOT / ".forkpoint" / "bench"
FORKPOINT = [sys.executable, "-m", "forkpoint"]


def peer_environment(name: str, *requirements: str) -> Path:
    """The `bin` folder of a virtual environment that holds the requirements, installed on first use."""
    folder = BENCH / name
    installed = folder / "installed.txt"
    if not installed.exists() or installed.read_text().split("\n") != list(requirements):
        print(f"Installing {', '.join(requirements)}", file=sys.stderr)
        venv.create(folder, clear=True, with_pip=True)
        pip = [f"{folder}/bin/python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, *requirements], check=True, stdout=sys.stderr)
        installed.write_text("\n".join(requirements))
    return folder / "bin"


def compile_forkpoint() -> None:
    """pip compiles what it installs, peers included, but not an editable checkout."""
    for package in ("scripts/forkpoint", "plugin/extension/forkpoint_now"):
        compileall.compile_dir(ROOT / package, quiet=1)


@dataclass(frozen=True)
class Run:
    seconds: float
    output: str


def timed(command: Sequence[str | Path], *, exits: Collection[int] = (0,), **options: Any) -> Run:
    """Run a whole process, start-up included. One that fails must not pass for a fast one."""
    start = time.perf_counter()
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    seconds = time.perf_counter() - start
    if done.returncode not in exits:
        sys.exit(
            f"{' '.join(map(str, command))} exited with {done.returncode}:\n{done.stderr or done.stdout}"
        )
    return Run(seconds, done.stdout)


def by_turns(contenders: Mapping[str, Callable[[], float]], rounds: int) -> dict[str, float]:
    """The median seconds of each. Taking turns spreads the machine's other load over all of them."""
    times: dict[str, list[float]] = {name: [] for name in contenders}
    for number in range(rounds):
        for name in reversed(list(contenders)) if number % 2 else contenders:
            times[name].append(contenders[name]())
        print(", ".join(f"{name} {seconds[-1]:.2f} s" for name, seconds in times.items()), file=sys.stderr)
    return {name: statistics.median(seconds) for name, seconds in times.items()}


def machine() -> dict[str, float | None]:
    """To go with the figures: a load above the number of cores makes them worse."""
    return {"cores": os.cpu_count(), "load": round(os.getloadavg()[0], 2)}
