"""The search for a change, on made-up histories."""

from hypothesis import given
from hypothesis import strategies as st

from forkpoint.probe.experiments.bisect import bisect
from forkpoint.probe.experiments.trial import Trial


def search(outcomes):
    ran = []

    def run(release):
        ran.append(release)
        return Trial("experiment", "agent", release, outcomes[int(release)])

    return bisect([str(index) for index in range(len(outcomes))], run), ran


@given(st.integers(1, 100), st.integers(1, 100))
def test_finds_the_change_in_logarithmic_runs(old, new):
    found, ran = search(["old"] * old + ["new"] * new)
    assert (found.before.release, found.after.release, found.untold) == (str(old - 1), str(old), [])
    assert len(ran) <= 2 + (old + new).bit_length()


@given(st.lists(st.sampled_from(["old", "new", "other", None]), max_size=30))
def test_ends_on_a_real_change_with_only_untold_releases_between(middle):
    outcomes = ["old", *middle, "new"]
    found, ran = search(outcomes)
    low, high = int(found.before.release), int(found.after.release)
    assert outcomes[low] == "old"
    assert outcomes[high] in ("new", "other")
    assert outcomes[low + 1 : high] == [None] * len(found.untold)
    assert len(ran) == len(set(ran))


def test_equal_ends_need_no_search():
    found, ran = search(["old", "new", "old"])
    assert (found.changed, ran) == (False, ["0", "2"])


def test_an_end_that_could_not_tell_gives_nothing():
    assert search(["old", "new", None])[0] is None
