"""Write consecutive releases as a run, such as `2.1.3 to 2.1.9`, and read runs back."""

import re
from collections.abc import Iterable
from itertools import groupby

from forkpoint.catalog.versions import clean_version, version_key

MAX_RUN = 10_000


def expand(run: str) -> list[str]:
    """Raises ValueError unless it is a release or a run."""
    first, _, last = run.partition(" to ")
    if not last:
        return [clean_version(first)]
    stem, _, start = clean_version(first).rpartition(".")
    numbers = range(int(start), int(last.removeprefix(f"{stem}.")) + 1)
    if not 0 < len(numbers) <= MAX_RUN:
        raise ValueError
    return [f"{stem}.{number}" for number in numbers]


def as_runs(releases: Iterable[str]) -> list[str]:
    """A gap between releases stays a gap."""

    def run_of(item: tuple[int, str]) -> object:
        numbered = re.fullmatch(r"(.+)\.(0|[1-9]\d{0,3})", item[1])
        return (numbered[1], int(numbered[2]) - item[0]) if numbered else item

    ordered = sorted(releases, key=lambda release: (version_key(release), release))
    runs = ([release for _, release in run] for _, run in groupby(enumerate(ordered), run_of))
    return [run[0] if len(run) == 1 else f"{run[0]} to {run[-1]}" for run in runs]
