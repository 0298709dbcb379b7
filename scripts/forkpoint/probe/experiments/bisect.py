"""Find the release in which an outcome changed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from forkpoint.probe.experiments.trial import Trial


@dataclass(frozen=True)
class Bisection:
    before: Trial
    """The newest release that ran and had the old outcome."""
    after: Trial
    """The oldest release after it that ran and had another. The end of the range, if nothing changed."""
    untold: Sequence[str] = ()
    """Releases between the two whose runs could not tell. The change may be in any of them."""

    @property
    def changed(self) -> bool:
        return self.before.outcome != self.after.outcome


def bisect(releases: Sequence[str], run: Callable[[str], Trial]) -> Bisection | None:
    """None if an end of the range could not tell. Any other such release is stepped around."""
    if not (before := run(releases[0])).outcome or not (after := run(releases[-1])).outcome:
        return None
    if before.outcome == after.outcome:
        return Bisection(before, after)
    low, high = 0, len(releases) - 1
    untold = set()
    while untried := [index for index in range(low + 1, high) if index not in untold]:
        middle = untried[len(untried) // 2]
        trial = run(releases[middle])
        if not trial.outcome:
            untold.add(middle)
        elif trial.outcome == before.outcome:
            low, before = middle, trial
        else:
            high, after = middle, trial
    return Bisection(before, after, releases[low + 1 : high])
