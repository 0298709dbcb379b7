"""The spelling and order of release numbers."""

from itertools import pairwise

import pytest

from forkpoint.catalog.versions import clean_version, is_prerelease, version_key


def test_order():
    ordered = ["0.9", "1.0.0-alpha", "1.0.0-alpha.2", "1.0.0-alpha.10", "1.0.0-rc.1", "1.0.0", "1.9", "1.10"]
    assert all(version_key(older) < version_key(newer) for older, newer in pairwise(ordered))


def test_order_of_python_releases():
    ordered = [
        "1.4",
        "1.5.dev0",
        "1.5a1.dev2",
        "1.5a1",
        "1.5b2",
        "1.5rc1",
        "1.5rc10",
        "1.5",
        "1.5.post1",
        "1.5.1",
    ]
    assert sorted(map(clean_version, reversed(ordered)), key=version_key) == ordered
    assert [version for version in ordered if not is_prerelease(version)] == [
        "1.4",
        "1.5",
        "1.5.post1",
        "1.5.1",
    ]


def test_a_stage_among_other_words_names_no_preview():
    previews = ["-next", "-next.3", "-SNAPSHOT", "-alpha.beta", "-lts-rc1", "-canary-fa31b-20270104", "b2"]
    assert all(is_prerelease(f"1.5.0{suffix}") for suffix in previews)
    assert not any(is_prerelease(f"1.5.0{suffix}") for suffix in ["-next-gen", "-dev-tools", "-whats-next"])


def test_the_same_release_spelled_three_ways():
    assert len({version_key(clean_version(text)) for text in ("2.1", " v2.1.0", "2.1.0+build.5")}) == 1


@pytest.mark.parametrize("text", ["", "latest", "2,10", "2.1.", "2.1 or 2.2"])
def test_what_is_no_release(text):
    with pytest.raises(ValueError, match="not a release number"):
        clean_version(text)
