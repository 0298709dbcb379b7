"""Whatever a field holds comes out as that text, in HTML, in Markdown and in XML."""

import re

import lxml.html
import pytest
import yaml
from hypothesis import example, given, settings
from hypothesis import strategies as st
from lxml import etree
from markdown_it import MarkdownIt

from forkpoint.site.render import fragments
from forkpoint.site.render.addresses import to_web
from tests.support.project import FACT, Project

GITHUB = MarkdownIt("commonmark").enable(["table", "strikethrough"])
SYNTAX = [
    *"\\`*_~<>&[]()|#!-+=:\"'{}$^ aé1.",
    *[
        "**",
        "``",
        "<b>",
        "</td>",
        "<script>",
        "&amp;",
        "&#60;",
        "](x)",
        "[a]: b",
        "1. ",
        "---",
        "]]>",
        "<!--",
    ],
    *["{{ fact('x') }}", "{% if %}", "{#id}", "${{ a }}", "!!! note", "[^1]", "\\|", "日本"],
]
texts = (
    st.lists(st.sampled_from(SYNTAX), min_size=1, max_size=12)
    .map(lambda parts: " ".join("".join(parts).split()))
    .filter(bool)
)


def words(element):
    """Markdown trims a space inside each end of a code span, so spaces are left out of comparisons."""
    return element.text_content().replace(" ", "").replace("\n", "")


def expected(text):
    return fragments.plain(text).replace(" ", "")


def parse(html):
    return lxml.html.fragment_fromstring(html, create_parent="div")


SHAPES = {
    "p": fragments.paragraph,
    "h2": lambda text: fragments.heading(2, text),
    "li": lambda text: fragments.bullets([text]),
    "td": lambda text: fragments.table(["Row", "Cell"], [["r", text]]),
    "a": lambda text: fragments.link(text, to_web("https://example.org/a_(b)")),
}


@pytest.mark.parametrize("shape", SHAPES)
@settings(max_examples=300)
@given(texts)
@example("`Edit|Write` or read | write")
def test_a_piece_says_the_same_in_both_forms(shape, text):
    built = SHAPES[shape](text)
    for html in (built.html, GITHUB.render(built.md)):
        found = parse(html).findall(f".//{shape}")[-1]
        assert words(found) == expected(text), built.md
        assert {child.tag for child in found.iterdescendants()} <= {"code"}, built.md


@given(texts)
def test_a_line_to_paste_is_exact(text):
    built = fragments.code(text)
    for html in (built.html, GITHUB.render(built.md)):
        assert parse(html).find(".//pre").text_content().strip("\n") == text


@settings(max_examples=12)
@given(texts)
@example('<img src=x onerror=alert(1)> "Q&A" **b** [l](javascript:x) a | b `c|d` {{ x }} {% y %} {#z} ]]> \\')
def test_any_text_in_any_field_stays_text_through_a_build(tmp_path_factory, text):
    project = Project.small(tmp_path_factory.mktemp("text") / "guide")
    text = f"A {text} Z"
    keys = {
        "title",
        "text",
        "conditions",
        "advice",
        "contradicts",
        "note",
        "definition",
        "summary",
        "trap",
        "how",
        "ask",
        "why",
        "label",
        "situation",
        "name",
    }

    def fill(value, path):
        if isinstance(value, dict):
            spared = {"name"} if path.parent.name == "glossary" else set()
            return {key: text if key in keys - spared else fill(child, path) for key, child in value.items()}
        return [fill(child, path) for child in value] if isinstance(value, list) else value

    for path in [*project.root.glob("decision_data/**/*.yml"), project.root / "glossary/hook.yml"]:
        path.write_text(
            yaml.safe_dump(fill(yaml.load(path.read_bytes(), yaml.BaseLoader), path), sort_keys=False)
        )
    project.write(
        "docs/cell.md", '# Cell\n\n| One | Two |\n|---|---|\n| {{ fact("kiln/limit") }} | a hook |\n'
    )
    project.build()

    for page in ("", "compare/", "changes/", "cell/", "guide/a/", "glossary/", "facts/kiln/limit/"):
        web = lxml.html.fromstring(project.read(f"site/{page}index.html")).find(".//article")
        for shown in (web, parse(GITHUB.render(project.read(f"site/{page}index.md")))):
            content = words(shown)
            assert expected(text) in content, page
            assert not shown.xpath(".//img | .//script[not(@src)] | .//b | .//em | .//s | .//a[@href='x']"), (
                page
            )
            if page == "cell/":
                assert len(shown.findall(".//td")) == 2
    tooltip = lxml.html.fromstring(project.read("site/cell/index.html")).find_class("fp-term")[0]
    assert tooltip.get("title") == fragments.plain(text)
    entry = etree.parse(project.root / "site/feed.xml").find("{*}entry")
    assert expected(text) in entry.findtext("{*}title").replace(" ", "")
    assert words(parse(entry.findtext("{*}content")).find(".//dd")) == expected(text)


def test_pipes_in_a_table_cell_leave_no_backslash(project):
    project.write(
        "decision_data/survives.yml",
        """
        items: {tools: Tools}
        moves:
          reset:
            kiln:
              tools: {state: kept, note: "read | write and `Edit|Write`", facts: kiln/limit}
    """,
    )
    project.write("docs/survives.md", "# Survives\n\n{{ survives() }}\n")
    project.build()
    for html in (
        project.read("site/survives/index.html"),
        GITHUB.render(project.read("site/survives/index.md")),
    ):
        row = lxml.html.fromstring(html).find(".//tbody/tr")
        assert len(row) == 3
        assert "read | write and Edit|Write" in row[1].text_content()
        assert "No evidence" in row[2].text_content()


def test_template_syntax_in_a_fact_and_in_code_is_left_alone(project):
    code = "${{ github.ref }} ${#list[@]}"
    project.edit(FACT, "A job now holds", f"Use {code} for")
    project.write(
        "docs/setup.md",
        f"""
        # Page

        ## Set it up {{#setup}}

        {{{{ fact("kiln/limit") }}}} In prose, {code}.

        ```bash
        echo {code} {{{{ fact("nothing") }}}}
        ```
    """,
    )
    project.build()
    html, mirror = (
        lxml.html.fromstring(project.read("site/setup/index.html")),
        project.read("site/setup/index.md"),
    )
    assert html.find(".//article").text_content().count(code) == mirror.count(code) == 3
    assert html.get_element_by_id("setup").text == "Set it up"
    assert re.search(r"^## Set it up$", mirror, re.MULTILINE)
