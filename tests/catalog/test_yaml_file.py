"""Reading one YAML file: what is kept as typed, what is named as a trap, and the limits."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from forkpoint.catalog.problems import ProjectError
from forkpoint.catalog.yaml_file import MAX_DEPTH, parse


def problems(content, **options):
    try:
        return [str(problem) for problem in parse(content, "a.yml", **options).problems]
    except ProjectError as error:
        return [str(problem) for problem in error.problems]


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        *((word, word) for word in ("2.10", "no", "on", "010", "1e3", "12:30", "2026-02-30", "C#", "31,999")),
        ("'null'", "null"),
        ("null", None),
        ("~", None),
        ("[null, ~]", ["null", "~"]),
        ("[100, 200]", ["100", "200"]),
        ('["31,999"]', ["31,999"]),
        ("{a: , b: c}", {"b": "c"}),
        ('"See issue #12"', "See issue #12"),
        ("Limits # optional", "Limits"),
        ("Limits  #optional", "Limits"),
        ("Limits # Read again in March.", "Limits"),
        ("It fits. # from the docs.", "It fits."),
        ("5 #max", "5"),
        ("Limits #", "Limits"),
        ("!!str 2.10", "2.10"),
    ],
)
def test_values(typed, value):
    document = parse(f"key: {typed}\n", "a.yml")
    assert (document.data.get("key"), document.problems) == (value, [])


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("text: See issue #12 for more", "'#12 for more' for a comment"),
        ("text: Café ✓ 😀 #12", "'#12' for a comment"),
        ("text: Press # to add a note.", "for a comment"),
        ("text: #general", "for a comment"),
        ("terms: [31,999]", "splits '31,999'"),
        ("terms: [up to 31,999 tokens]", "at the comma"),
        ("item: {note: Seen once, not twice}", "'not twice' for a key"),
        ("text: {value}", "'value' for a key"),
        ("text: &task runs in the background", "'&task' for an anchor"),
        ("text: *bold*", "quote"),
        ("line: !ls -l", "leading '!'"),
        ("line: !!ls", "leading '!'"),
        ("text: Note: it restarts", "put quotes around text that holds ': '"),
        ('text: "C:\\Users"', "backslash"),
        ('text: "never closed', "Not valid YAML"),
        ("name:Kiln", "space after the colon"),
        ("\tname: Kiln", "tab"),
        ("```", "code fence"),
        ("<<<<<<< HEAD", "merge conflict"),
        ("text: \x1b[31mred", "U+001B"),
        ("first: again", "also at a.yml:1"),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_trap_is_named_with_its_line(typed, cause, newline):
    [problem] = problems(f"\ufefffirst: é\n{typed}\nlast: line\n".replace("\n", newline).encode())
    assert problem.startswith("a.yml:2: error: ")
    assert cause in problem


def test_another_encoding_is_named():
    assert problems("a: b\nname: Café\n".encode("cp1252")) == [
        "a.yml:2: error: This is not UTF-8. Save the file as UTF-8."
    ]


def test_a_second_document_is_not_dropped():
    assert "second YAML document" in problems("a: b\n---\nc: d\n")[0]


def test_merged_keys_give_way_to_earlier_and_own_ones():
    data = parse("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {<<: [*a, *b], x: 3}\n", "a.yml").data
    assert data["c"] == {"x": "3", "y": "1", "z": "2"}


def test_yaml_that_mkdocs_reads_too():
    assert problems("url: !ENV [URL, x]\nf: !!python/name:a.b\nday: 2026-02-28", strict=False) == []
    assert "not a date that exists" in problems("day: 2026-02-30", strict=False)[0]
    assert "no-break space" in problems("a: b\nname:\xa0Kiln\nc: d", strict=False)[0]


def test_nesting():
    assert problems("[" * MAX_DEPTH + "x" + "]" * MAX_DEPTH) == []
    for depth in (MAX_DEPTH + 1, 500_000):
        assert "Nesting is over the limit" in problems("[" * depth + "x" + "]" * depth)[0]


def test_aliases_cannot_nest_past_the_limit():
    chain = "".join(f"k{n + 1}: &k{n + 1} [*k{n}]\n" for n in range(1200))
    assert "Nesting is over the limit" in problems(f"k0: &k0 [x]\n{chain}")[0]


def test_an_alias_bomb_is_refused():
    levels = "".join(f"k{n + 1}: &k{n + 1} [{', '.join([f'*k{n}'] * 9)}]\n" for n in range(12))
    assert "Aliases expand past the limit" in problems(f"k0: &k0 [x]\n{levels}")[0]


@pytest.mark.parametrize("content", ["&a [*a]", "key: &a {key: *a}"])
def test_an_alias_cannot_hold_itself(content):
    assert "No anchor '&a'" in problems(content)[0]


@given(st.text("ab1 \n\r\t:-#,[]{}&*!|>'\"?%.\\<\xa0\x85\u2028\ufeff😀", max_size=30), st.booleans())
def test_any_input_is_read_or_refused_in_printable_words(content, strict):
    assert all(problem.isprintable() for problem in problems(content.encode(), strict=strict))
