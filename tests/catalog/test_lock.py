import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from forkpoint.catalog.files import write_atomically
from forkpoint.catalog.lock import LOCK, Lock, NotesRead, Review, digest, dump_lock, read_lock
from forkpoint.catalog.models.facts import Fact
from forkpoint.catalog.problems import ProjectError


def fact(terms=("limit",), **changes):
    evidence = [{"kind": "docs", "url": "https://example.org/", "terms": terms}]
    statement = {"seen": "1.0", "recorded": "2026-05-01", "text": "It is {value}.", "value": "5"}
    return Fact(title="Limit", statements=[statement | {"evidence": evidence} | changes])


def read(root, content):
    write_atomically(root / LOCK, content)
    return read_lock(root)


def test_no_file_is_an_empty_lock(tmp_path):
    assert read_lock(tmp_path).review("tool/limit", fact()) is None


def test_a_review_holds_until_the_claim_or_its_evidence_is_edited():
    review = Review(digest(fact().current))
    lock = Lock({"tool/limit": review})
    assert lock.review("tool/limit", fact(advice="Mind it.", recorded="2026-06-01")) is review
    for edited in (fact(value="6"), fact(conditions="On a trial."), fact(seen="1.1"), fact(terms=["cap"])):
        assert lock.review("tool/limit", edited) is None


def test_the_file_is_sorted_and_survives_a_windows_checkout(tmp_path):
    reviews = {
        "tool/b": Review("0123", datetime.date(2026, 5, 1), "2.10", "2.9", ("p: 1",)),
        "tool/a": Review("1e3"),
    }
    content = dump_lock(Lock(reviews))
    assert content == dump_lock(Lock(dict(reversed(reviews.items()))))
    assert read(tmp_path, b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n")) == Lock(reviews)


def test_what_was_read_comes_back_exactly(tmp_path):
    notes = NotesRead("1.10", {"": frozenset(["-a", "1e3"]), "1.10": frozenset()})
    notes.add_entry("tool/a", "", "abc")
    pages = {"https://example.org/a?b=c": frozenset(["x", "y"]), "https://example.org/": frozenset()}
    lock = Lock({"tool/a": Review("0123", evidence=("", "p2:x"))}, notes={"tool": notes}, pages=pages)
    assert read(tmp_path, dump_lock(lock)) == lock


def test_clearing_a_release_changes_one_line():
    lock, dumps = Lock(), []
    for releases in (["1.0.1", "1.0.2"], ["1.0.3"]):
        for name in "abc":
            lock.mark_read(f"tool/{name}", [f"/{name}"], releases)
        dumps.append(set(dump_lock(lock).splitlines()))
    assert dumps[1] - dumps[0] == {b"  - 1.0.1 to 1.0.3"}


RELEASES = st.sets(st.from_regex(r"[12]\.[01]\.0?[0-9](\+b\.[12])?", fullmatch=True), min_size=1)
SUBJECTS = st.lists(st.sampled_from(["no", "/x", "a: b", "2.10", "größe", "[", "~"]))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(["a/x", "a/y", "b/x"]), SUBJECTS, RELEASES), max_size=4))
def test_marks_come_back_exactly(tmp_path_factory, marks):
    lock = Lock()
    for mark in marks:
        lock.mark_read(*mark)
    assert read(tmp_path_factory.mktemp("lock"), dump_lock(lock)) == lock


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        ("", 1, "damaged"),
        ("format: 5\nnew: thing\n", 1, "Upgrade Forkpoint"),
        ("format: 1\nfacts:\n<<<<<<< HEAD\n", 3, "merge conflict"),
        ("format: 1\nfacts: [a]\n", 2, "damaged"),
        ("format: 1\nfacts:\n  a/b: {statement: 'x\n", 3, "damaged"),
        ("format: 1\nfacts:\n  a/b: {statement: x, date: 2026-02-30}\n", 3, "damaged"),
        ("format: 1\nfacts:\n  a/b: {statement: x}\n  a/b: {statement: y}\n", 4, "Keep one"),
        ("format: 1\nread:\n- releases: [1.0 to 1.999999999]\n  facts: {}\n", 3, "damaged"),
    ],
)
def test_a_lock_that_cannot_be_trusted(tmp_path, content, line, words):
    with pytest.raises(ProjectError, match=f"evidence.lock:{line}: error: .*{words}"):
        read(tmp_path, content.encode())
