"""Markdown, MDX, HTML and reStructuredText are read alike, and no input breaks a reader."""

from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from forkpoint.check.passages.fingerprint import Fingerprint
from forkpoint.check.passages.judge import judge
from forkpoint.check.passages.locate import TermsAbsent, locate
from forkpoint.check.passages.sentences import Claim
from forkpoint.documents.formats import read
from forkpoint.documents.structure import Unreadable

MARKDOWN = """\
## Limits

A job runs once per
session. It keeps 30 [logs](logs.md).

- Uploads use `--fast` mode.

| Setting | Default |
|---|---|
| `retry` | `a\\|b` |

```sh
tool sync --all
```
"""
MDX = """\
---
layout: hidden
---
<h2 id="limits">
  Limits
</h2>

{/* hidden

hidden */}
<Tabs>
  <Tab>
      A job runs **once** per session. {/* hidden */}It keeps 30 logs.

      * Uploads use `--fast` mode.

      | Setting   | Default |
      | :-------- | :------ |
      | `retry`   | `a\\|b` |

      ```sh theme={null}
      tool sync --all
      ```
  </Tab>
</Tabs>
"""
HTML = """\
<?xml version="1.0" encoding="latin-1"?>
<html><head><title>hidden</title></head><body><nav>hidden</nav><script>hidden</script>
<h2 id="limits"><a href="#limits">\u200b</a>Limits<a class="headerlink">¶</a></h2>
<span data-as="p">A job runs&nbsp;<em>once</em>
per session. It keeps 30 <a href="logs">logs</a>.</span><!-- hidden -->
<ul><li><p>Uploads use <code>--fast</code> mode.</p></li></ul>
<table><tr><th>Setting<th>Default<tr><td><p><code>retry</code></p><td><code>a|b</code></table>
<pre><code><span>tool</span> <span>sync --all</span></code></pre>
"""
RST = """\
Limits
~~~~~~

.. hidden

A job runs *once* per session. It keeps 30 `logs <logs.html>`_.

- Uploads use ``--fast`` mode.

========= =======
Setting   Default
========= =======
``retry`` ``a|b``
========= =======

.. code:: sh

   tool sync --all
"""
COPIES = {
    "markdown": (MARKDOWN, "markdown"),
    "windows": ("\ufeff" + MARKDOWN.replace("\n", "\r\n"), "markdown"),
    "mdx": (MDX, "markdown"),
    "html": (HTML, "html"),
    "rst": (RST, "rst"),
}


def lines(body, form="markdown"):
    return [block.line for block in read(body, form).blocks]


@pytest.mark.parametrize(("locked", "served"), list(permutations(COPIES, 2)))
def test_a_passage_locked_in_one_form_is_ok_in_another(locked, served):
    before, after = read(*COPIES[locked]), read(*COPIES[served])
    for terms in (["runs once per session"], ["30 logs"], ["--fast"], ["retry", "a|b"], ["sync --all"]):
        claim = Claim("", terms, "limits")
        assert judge(after, Fingerprint.of(before, locate(before, claim)), claim).status == "ok", terms


@pytest.mark.parametrize("name", COPIES)
def test_only_what_a_reader_sees_is_text(name):
    assert "hidden" not in " ".join(lines(*COPIES[name]))


def test_a_component_title_is_text():
    assert lines('<Step title="Sign in first">\nThen go.\n</Step>') == ["Sign in first", "Then go."]


def test_an_indented_list_ends_the_paragraph_before_it():
    assert lines("<Step>\n      Pick one:\n      * Fast\n      * Safe\n</Step>") == [
        "Pick one:",
        "Fast",
        "Safe",
    ]


def test_a_comment_mark_in_a_fence_hides_nothing():
    assert lines("```\n<!--\n```\n\nStill here.") == ["<!--", "Still here."]


def test_each_object_in_a_property_is_a_row():
    listed = (
        '<Table\n  rows={[\n    {key: "a", note: "Uses `{x}` > 2"},\n\n    {key: "b", in: [1, 2]},\n  ]}\n/>'
    )
    assert lines(listed) == ["(table)", "key: a ¦ note: Uses `{x}` > 2", "key: b ¦ in: 1, 2"]
    assert lines("<Types of={{size: {default: 5}, mode: {default: 'on'}}} />") == [
        "(types)",
        "size ¦ default: 5",
        "mode ¦ default: on",
    ]


def test_restructuredtext_keeps_unknown_directives_and_reads_no_file(tmp_path):
    (tmp_path / "private").write_text("private words")
    text = " ".join(lines(f".. deprecated:: 2.0 Use send.\n\n.. include:: {tmp_path}/private\n", "rst"))
    assert "Use send." in text
    assert "private words" not in text


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("See :ref:`limits` and :py:func:`send <courier.send>`.", "See limits and send."),
        ("Match *every file, or |release|, or `none`_.", "Match *every file, or |release|, or `none`_."),
        (".. class:: Upload(size)\n\n   It holds ``size``.", "(class) Upload(size) It holds size."),
        (".. code-block:: sh\n   :emphasize-lines: 1\n\n   send *", "send *"),
        ("Long " * 3000, ("Long " * 3000).strip()),
    ],
    ids=["roles", "faults", "directive", "options", "long line"],
)
def test_restructuredtext_as_sphinx_projects_write_it(source, text):
    assert " ".join(lines(source, "rst")) == text


def test_a_release_of_mintlify_is_a_heading():
    (block,) = read('<Update description="v1.5.0" label="May">\n</Update>', "markdown").blocks
    assert (block.kind, block.line) == ("heading", "May - v1.5.0")


PIECES = [
    *"ab 1\n\t|#`*_<>[](){}!\\&;:.,-/\"'~¦\0\ud800\ufdd0\ufdd1\u200b\u00a0İß²",
    *[
        "\n\n",
        "```",
        "---\n",
        "|-|-|\n",
        "- ",
        "> ",
        "<!--",
        "-->",
        "{/*",
        "<Note>",
        "<h2>",
        "</h2>",
        "<h2 id='a'>\n",
    ],
    *["<table>", "<tr>", "<td>", "<li>", "<pre>", "<code>", "<p>", "&#0;", "&#xfdd0;", "&#xfdd0;h"],
    *[
        "<Tab a={",
        " b='",
        "<svg>",
        "<dl>",
        "<dt>",
        "<label class=tab>",
        "<a href=#a id=a>",
        "::: ",
        "\n: ",
        ".. a::",
    ],
    *[" not ", " only ", " or ", " unless ", " 12 ", " `--x` ", ". However, ", " word "],
]
documents = st.lists(st.sampled_from(PIECES), max_size=60).map("".join) | st.text()


@settings(derandomize=True, max_examples=200, deadline=None)
@given(documents, documents, documents, st.sampled_from(["markdown", "html", "rst", "code"]))
def test_any_input_gets_a_verdict(start, end, other_end, form):
    document, claim = read(start + end, form), Claim(end, start.split()[:2] or ["a"], "a")
    try:
        fingerprint = Fingerprint.decode(Fingerprint.of(document, locate(document, claim)).encode())
    except TermsAbsent:
        return
    assert judge(document, fingerprint, claim).status == "ok"
    verdict = judge(read(start + other_end, form), fingerprint, claim)
    assert verdict.status == "ok" or verdict.reason


@pytest.mark.parametrize("form", ["markdown", "html"])
@pytest.mark.parametrize("unit", ["<a ", '<a "', "[", "](", "`a``", "*", "<!--", "{/*", "-a", "<Tab x={\n"])
def test_long_runs_of_unclosed_markup_are_read(unit, form):
    assert lines(f"<p>Start here.</p>\n\n{unit * 3000}", form)[0] == "Start here."


def test_a_long_run_of_pictures_is_read():
    assert lines("![a](a.png)" * 200 + " End.")[0].endswith("(a a) End.")


@pytest.mark.parametrize(
    ("unit", "form"), [("> ", "markdown"), ("- ", "markdown"), ("<div>", "html"), ("<b>", "html")]
)
def test_deep_nesting_is_refused_and_not_read_in_part(unit, form):
    with pytest.raises(Unreadable, match="nested"):
        lines(f"{unit * 240}Deep down.", form)
