"""Each kind of change to a page gets the right verdict."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from forkpoint.check.passages.fingerprint import Fingerprint
from forkpoint.check.passages.judge import judge
from forkpoint.check.passages.locate import locate
from forkpoint.check.passages.sentences import Claim
from forkpoint.documents.formats import read

LIMIT = "A single upload can be at most 500 MB."
PAGE = f"""\
# Courier

Courier sends files.

## Free plan

It costs nothing.

Sign up by mail.

{LIMIT}

Drafts are kept for 10 minutes.

Courier does not follow symbolic links.

Pass `-r` to send a folder, packed with `zstd`.

Nothing else applies.

## Settings

These apply to each upload:

| Key | Free | Pro |
|---|---|---|
| `mirror` | `false` | `true` |
| `verify` | | `true` |

## Platforms

- Linux
  - Fast
  - Safe
  - The cache is in memory.

<Tab title="Windows">
One. Two.

Three.

The queue holds 8 jobs.
</Tab>

<Options list={{[
  {{key: "retries", default: 3}},
  {{key: "timeout", default: 30}},
]}} />
"""
CLAIMS = {
    "limit": Claim("One upload holds up to 500 MB.", ["at most 500 MB"], "free-plan"),
    "drafts": Claim("A draft lasts 10 minutes.", ["drafts"]),
    "links": Claim("Symbolic links are not followed.", ["symbolic links"]),
    "folder": Claim("`-r` sends a folder, in zstd.", ["-r", "folder"]),
    "mirror": Claim("`mirror` is off on the free plan.", ["mirror", "false"], "settings"),
    "verify": Claim("`verify` is on for Pro.", ["verify"], "settings"),
    "cache": Claim("On Linux the cache is in memory.", ["cache"]),
    "queue": Claim("On Windows the queue holds 8 jobs.", ["queue"]),
    "retries": Claim("There are 3 retries.", ["retries"]),
}


def verdict(claim, before, after, form="markdown"):
    document = read(before, form)
    fingerprint = Fingerprint.of(document, locate(document, claim)).encode()
    return judge(read(after, form), Fingerprint.decode(fingerprint), claim).status


def after_edit(name, old, new):
    assert old in PAGE
    return verdict(CLAIMS[name], PAGE, PAGE.replace(old, new, 1))


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("limit", "at most 500", "at\n**most** [500](#big)"),
        ("limit", LIMIT, f"> [!NOTE]\n> {LIMIT}"),
        ("limit", LIMIT, f"<Note>\n  {LIMIT} <!-- check -->\n</Note>"),
        ("limit", "## Free plan", "Free&nbsp;plan\n---"),
        ("limit", "Nothing else", "Little else"),
        ("links", "does not", "doesn’t"),
        ("mirror", "| `mirror` |", "|   `mirror`      |"),
        ("mirror", "| `verify` | |", "| `verify` | `false` |"),
        ("retries", "default: 30", "default: 60"),
    ],
)
def test_ok(name, old, new):
    assert after_edit(name, old, new) == "ok"


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("limit", LIMIT, "One upload can be at most 500 MB in size."),
        ("limit", "## Free plan", "## Pro plan"),
        ("limit", "# Courier", "# Courier 1 (old)"),
        ("limit", LIMIT, f"### Version 1\n\n{LIMIT}"),
        ("limit", LIMIT, f"{LIMIT} It does not cost anything."),
        ("limit", LIMIT, f"{LIMIT}\n\nGuests get a tenth of that."),
        ("limit", LIMIT, f"For paying users:\n\n{LIMIT}"),
        ("limit", "It costs nothing.", "The limits below no longer apply.\n\nIt costs nothing."),
        ("limit", "Nothing else applies.", "Nothing else applies. This feature has been retired."),
        ("limit", "Courier sends files.", '!!! warning "This manual is out of date"\n\nCourier sends files.'),
        ("mirror", "| Key | Free | Pro |", "| Key | Pro | Enterprise |"),
        ("limit", "It costs nothing.", "Enterprise customers only.\n\nIt costs nothing."),
        ("limit", "Nothing else applies.", "Guests get 50 MB."),
        ("limit", "Sign up by mail.", "**Old plans**\n\nOne. Two.\n\nSign up by mail."),
        ("limit", LIMIT, f"!!! deprecated\n    {LIMIT}"),
        ("limit", LIMIT, f"<div hidden>\n\n{LIMIT}\n\n</div>"),
        ("limit", LIMIT, f"```\n{LIMIT}\n```"),
        ("limit", "## Free plan", "## Free plan ![deprecated](badge.svg)"),
        ("mirror", "each upload:", "old uploads:"),
        ("verify", "| | `true` |", "| `true` | |"),
        ("cache", "- Linux", "- macOS"),
        ("queue", "Windows", "macOS"),
        ("folder", "Pass `-r`", "Pass `-R`"),
    ],
)
def test_review(name, old, new):
    assert after_edit(name, old, new) == "review"


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("limit", "500 MB", "250 MB"),
        ("limit", "500 MB", "500 GB"),
        ("limit", "500 MB.", "250 MB. It used to be 500 MB."),
        ("limit", "500 MB", "~~500 MB~~ 250 MB"),
        ("limit", LIMIT, ""),
        ("limit", LIMIT, f"~~{LIMIT}~~"),
        ("limit", LIMIT, f"<del>{LIMIT}</del>"),
        ("limit", LIMIT, f"<del>\n\n{LIMIT}\n\n</del>"),
        ("limit", LIMIT, f"<!-- {LIMIT} -->"),
        ("limit", LIMIT, f"<span style='text-decoration: line-through'>{LIMIT}</span>"),
        ("drafts", "10 minutes", "10 hours"),
        ("drafts", "are kept", "are no longer kept"),
        ("drafts", "minutes.", "minutes, except on shared machines."),
        ("links", "does not follow", "follows"),
        ("folder", "`zstd`", "`gzip`"),
        ("mirror", "| `false` |", "| `true` |"),
        ("mirror", "`mirror`", "`replicate`"),
        ("retries", "default: 3}", "default: 5}"),
    ],
)
def test_stale(name, old, new):
    assert after_edit(name, old, new) == "stale"


@pytest.mark.parametrize(
    ("claim", "term", "after", "status"),
    [
        (
            "Every file is scanned.",
            "scanned",
            "Files are scanned for bugs. A hidden file is not scanned.",
            "stale",
        ),
        (
            "Files are scanned.",
            "scanned",
            "Files are scanned for bugs. A hidden file is not scanned.",
            "review",
        ),
        (
            "Every file is scanned.",
            "scanned",
            "Files are scanned for bugs. It does not cost anything.",
            "review",
        ),
        ("Only bugs are looked for.", "bugs", "Files are scanned for bugs and weak passwords.", "stale"),
        ("Files are scanned.", "scanned for bugs", "Before v2.4, files were scanned for bugs.", "stale"),
        ("Files are scanned.", "scanned for bugs", "Files are scanned for faults.", "review"),
    ],
)
def test_the_wording_of_the_claim_decides_what_is_certain(claim, term, after, status):
    assert (
        verdict(Claim(claim, [term]), "# Scans\n\nFiles are scanned for bugs.", f"# Scans\n\n{after}")
        == status
    )


@pytest.mark.parametrize(
    "page",
    [
        f"{LIMIT}[^1]\n\n## Notes\n\n[^1]: For Free users.",
        f"|a|b|\n|-|-|\n| **Free** | |\n| x | y |\n| size | {LIMIT} |",
        f"|a|b|\n|-|-|\n| Free | y |\n| | {LIMIT} |",
        f"|a|b|\n|-|-|\n| {LIMIT} | ![](Free.png) |",
        f'|a|b|\n|-|-|\n| {LIMIT} | <Icon icon="Free" /> |',
        f'Pick one.\n\n=== "Free"\n\n    One.\n\n    Two.\n\n    {LIMIT}',
    ],
)
def test_what_stands_apart_from_a_passage_and_still_labels_it(page):
    assert verdict(CLAIMS["limit"], page, page.replace("Free", "Pro")) == "review"


def test_an_old_copy_elsewhere_does_not_hide_an_edit():
    edited = PAGE.replace("500 MB", "250 MB") + f"\n## Version 1\n\n{LIMIT}\n"
    assert verdict(CLAIMS["limit"], PAGE, edited) == "stale"


def test_an_identical_section_does_not_hide_an_edit():
    twice = f"## Example\n\n{LIMIT}\n\n" * 2
    assert verdict(CLAIMS["limit"], twice, twice.replace("500", "250", 1)) != "ok"


HTML = f"""<main><h2>Free plan</h2><dl><dt>Uploads</dt><dd><p>One.</p><p>Two.</p><p>{LIMIT}</p></dd></dl>
<details><summary>Linux</summary><p>Three.</p><p>Four.</p><p>The cache is in memory.</p></details>
<table><caption>Defaults</caption><tr><th>Key<th>Free<tr><th colspan=2>Sending<tr><td>mirror<td>false</table>
</main><footer>Built on Monday.</footer>"""


@pytest.mark.parametrize(
    ("name", "old", "new", "status"),
    [
        ("limit", "Uploads", "Downloads", "review"),
        ("limit", LIMIT, f"<s>{LIMIT}</s>", "stale"),
        ("limit", f"<p>{LIMIT}", f"<p style='text-decoration: line-through'>{LIMIT}", "stale"),
        ("limit", f"<p>{LIMIT}", f"<p hidden>{LIMIT}", "review"),
        ("limit", "500", "<b class='big'>500</b>", "ok"),
        ("cache", "Linux", "macOS", "review"),
        ("mirror", "<th>Free", "<th>Pro", "review"),
        ("mirror", "Sending", "Receiving", "review"),
        ("mirror", "Defaults", "Examples", "review"),
        ("mirror", "Monday", "Friday", "ok"),
    ],
)
def test_html(name, old, new, status):
    assert verdict(CLAIMS[name], HTML, HTML.replace(old, new), "html") == status


WORDS = st.from_regex(r"-{0,2}[A-Za-z]{1,7}|[1-9][0-9]{0,3}", fullmatch=True) | st.sampled_from(
    ["a", "the", "not"]
)
PHRASES = st.lists(WORDS, min_size=1, max_size=5)
LAYOUTS = [
    ("markdown", "# x {0}\n\n## x {1}\n\nx {2}.\n\nThe marker {3}.\n"),
    ("markdown", "## x {0}\n\n| x {1} | x |\n|---|---|\n| x | x |\n| x {2} | marker {3} |\n"),
    ("markdown", "## x {0}\n\nx {1}:\n\n- x {2}\n  - x\n  - x\n  - marker {3}\n"),
    ("html", "<h2>x {0}</h2><table><tr><th>x {1}<tr><td>x<tr><td>x {2}<td>marker {3}</table>"),
]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.sampled_from(LAYOUTS), st.tuples(PHRASES, PHRASES, PHRASES, PHRASES), st.data())
def test_no_change_to_a_word_of_a_passage_its_headings_or_its_headers_is_ok(layout, phrases, data):
    form, template = layout
    before = template.format(*map(" ".join, phrases))
    words = data.draw(st.sampled_from(phrases))
    place, word = data.draw(st.integers(0, len(words) - 1)), data.draw(WORDS)
    old = words[place]
    edits = [[], [old, word], [word], [old.swapcase()], [f"{old}s"]]
    words[place : place + 1] = data.draw(st.sampled_from([edit for edit in edits if edit != [old]]))
    after = template.format(*map(" ".join, phrases))
    assert verdict(Claim("", ["marker"]), before, after, form) in ("review", "stale")


def test_a_fingerprint_is_one_line_without_prose_and_shows_damage():
    document = read(PAGE, "markdown")
    line = Fingerprint.of(document, locate(document, CLAIMS["limit"])).encode()
    assert re.fullmatch(r"p3:[\w./-]+", line, re.ASCII)
    assert not re.search("single|upload|most|courier", line, re.IGNORECASE)
    for damaged in ["", "p2:", "p3:", line[:-1], line[3:], line[:9] + line[10:], f"{line}é", f"p9{line[2:]}"]:
        with pytest.raises(ValueError, match="damaged"):
            Fingerprint.decode(damaged)
