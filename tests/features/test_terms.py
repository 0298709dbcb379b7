"""Glossary terms in prose."""

import lxml.html
import pytest

from forkpoint.catalog.models.glossary import Term
from forkpoint.features.glossary.finder import TermFinder

NAMES = {"mcp": "MCP", "server": "MCP server", "cpp": "C++", "loop": "/loop", "stop": "^C", "cache": "cache"}


def linked(project, prose):
    for name, spelling in NAMES.items():
        project.write(f"glossary/{name}.yml", f'name: "{spelling}"\ndefinition: About {name}.\n')
    project.write("docs/page.md", f"# Page\n\n{prose}\n")
    project.build()
    return lxml.html.fromstring(project.read("site/page/index.html")).find(".//article")


def test_only_prose_gets_a_tooltip(project):
    article = linked(
        project,
        '## MCP\n\n[the MCP page](index.md){title="MCP flow"} <https://example.org/MCP> `MCP` https://example.org/a?MCP\n\n'
        "```\nMCP\n```\n\n    MCP\n\nNow MCP, and MCP again.",
    )
    [term] = article.find_class("fp-term")
    assert (term.text, term.get("title"), term.get("href")) == ("MCP", "About mcp.", "../glossary/#mcp")
    assert term.tail == ", and MCP again."
    assert article.xpath(".//a[@title='MCP flow']") and article.xpath(".//a[@href='https://example.org/MCP']")
    assert "- **MCP:** About mcp." in project.read("site/page/index.md")


def test_the_longest_term_wins_and_punctuation_is_literal(project):
    article = linked(project, "Write an MCP\nserver in C++, run /loop and press ^C.")
    assert [term.text for term in article.find_class("fp-term")] == ["MCP server", "C++", "/loop", "^C"]
    assert not article.xpath(".//a//a")


def test_an_everyday_word_is_linked_only_on_request(project):
    project.write("glossary/turn.yml", "name: turn\nautomatic: false\ndefinition: One round.\n")
    article = linked(project, 'First turn it off between {{ term("turn", "turns") }}.')
    assert [term.text for term in article.find_class("fp-term")] == ["turns"]


@pytest.mark.parametrize(
    "prose", ["cached", "no-cache", "cache-first", "a/cache", "cache.db", "Cxx", "a/loop"]
)
def test_a_term_is_not_found_inside_something_else(prose):
    finder = TermFinder({name: Term(name=spelling, definition="d") for name, spelling in NAMES.items()})
    assert not list(finder.find(prose))
    assert [name for name, _ in finder.find(f"Cache {prose} (cache).")] == ["cache", "cache"]


@pytest.mark.parametrize(
    "html",
    [
        "<script>let MCP = 1</script>",
        "<style>.a::after { content: ' MCP ' }</style>",
        "<pre>An MCP\n\nand MCP</pre>",
        "Type <code>MCP</code> or <kbd>MCP</kbd>.",
        'See <a href="#page">the <b>MCP</b> page</a>.',
        '<span title="a > MCP">Words</span>',
        "<textarea>MCP</textarea>",
        "<!-- MCP -->",
    ],
)
def test_a_word_in_html_that_is_not_prose_is_untouched(project, html):
    assert not linked(project, html).find_class("fp-term")
    assert html in project.read("site/page/index.html")


def test_a_term_is_linked_in_raw_prose_and_in_a_quoted_fact(project):
    project.write("glossary/job.yml", "name: job\ndefinition: One run.\n")
    project.write("glossary/qa.yml", "name: Q&A\ndefinition: Questions.\n")
    article = linked(project, '<div>Our Q&amp;A &lt;here&gt;.</div>\n\n{{ fact("kiln/limit") }}')
    assert [term.text for term in article.find_class("fp-term")] == ["Q&A", "job"]
    assert "Our Q&A <here>." in article.text_content()
