"""The Markdown mirror and llms.txt."""

import re
from textwrap import dedent
from urllib.parse import unquote

import lxml.html
import pytest
from markdown_it import MarkdownIt

BASE = "https://example.org/docs/"


def mirrored(project, source):
    project.write("docs/guide/a.md", f"# A\n\n{dedent(source).strip()}\n")
    project.build()
    return project.read("site/guide/a/index.md").split("\n\n", 2)[2].strip()


def test_links_are_absolute_and_reach_built_files(project):
    project.write("docs/guide/shot one.png", "")
    source = (
        "[g](../glossary.md#hook) [here](#a) ![s](shot%20one.png) "
        "[r][ref] [out](https://example.com/x)\n\n[ref]: ../index.md"
    )
    assert mirrored(project, source) == (
        f"[g]({BASE}glossary/index.md#hook) [here]({BASE}guide/a/index.md#a) "
        f"![s]({BASE}guide/shot%20one.png) [r]({BASE}index.md) [out](https://example.com/x)"
    )
    assert {"glossary/index.md", "guide/shot one.png", "index.md"} <= project.files().keys()


@pytest.mark.parametrize("url", ["https://example.org/docs", "https://example.org/docs/"])
def test_the_sub_path_appears_once_in_every_address(project, url):
    project.build("--site-url", url)
    files = project.files()
    for name in ("llms.txt", "feed.xml", "feeds/kiln.xml", "index.md", "guide/a/index.md", "sitemap.xml"):
        own = [
            a
            for a in re.findall(r"https://example\.org/([^\s)>\"<#`]*)", files[name].decode())
            if not a.startswith("kiln/")
        ]
        assert own
        for address in own:
            path = address.removeprefix("docs/")
            assert address.startswith("docs/") and (path in files or f"{path}index.html" in files), (
                name,
                address,
            )


def test_a_table_keeps_its_rows_and_a_fence_loses_its_options(project):
    table = "| A | B |\n| --- | --: |\n| 1 | 2 |\n| 3 | 4 |\n| 5 | 6 |"
    fence = '```python title="run.py" linenums="1"\nprint("<b>")\n```'
    assert (
        mirrored(project, f"{table}\n\n{fence}") == f'{table}\n\n**run.py**\n\n```python\nprint("<b>")\n```'
    )


def test_tabs_become_labelled_sections_and_callouts_alerts(project):
    source = """
        === "Linux"

            ```sh
            apt install {{ kiln }}
            ```

            !!! warning "Mind it"

                It holds {{ value("kiln/limit") }}.

                Really.

        === "macOS"

            Press <kbd>K</kbd>.<!-- soon -->

        > [!NOTE]
        > As is.
    """
    wanted = """
        **Linux**

        ```sh
        apt install {{ kiln }}
        ```

        > [!WARNING]
        > **Mind it**
        >
        > It holds 20,000 (On the free plan).
        >
        > Really.

        **macOS**

        Press K.

        > [!NOTE]
        > As is.
    """
    assert mirrored(project, source) == dedent(wanted).strip()
    html = lxml.html.fromstring(project.read("site/guide/a/index.html"))
    assert len(html.find_class("admonition")) == len(html.find_class("tabbed-block")) == 2


def test_a_block_within_a_tab_or_list_stays_within_it(project):
    source = '1. Do it:\n\n    {{ line("reset", "kiln") }}\n\n=== "Loom"\n\n    {{ line("reset", "loom") }}'
    assert (
        mirrored(project, source)
        == "1. Do it:\n\n   ```text\n   /wipe\n   ```\n\n**Loom**\n\n```text\n/reset\n```"
    )
    html = lxml.html.fromstring(project.read("site/guide/a/index.html"))
    assert html.xpath("//article//li/div/pre/code/text()") == ["/wipe"]


def test_a_citation_is_a_short_link_with_any_doubt(project):
    assert mirrored(project, '{{ fact("kiln/limit") }}') == (
        "A job now holds 20,000 items. On the free plan. "
        f"([source]({BASE}facts/kiln/limit/index.md) **unverified**)"
    )


def test_every_mirror_of_our_site_is_clean_and_says_what_its_page_says(published):
    site = published()
    parser = MarkdownIt("commonmark").enable("table")
    listed = "".join(path.read_text() for path in site.folder.rglob("llms.txt"))
    for path in site.folder.rglob("index.html"):
        tokens = parser.parse(path.with_name("index.md").read_text())
        inline = [child for token in tokens for child in token.children or ()]
        html = "".join(token.content for token in tokens + inline if token.type.startswith("html"))
        assert re.fullmatch(r'(<a id="[^"]+"></a>)*', html), path
        assert not re.search(
            r"\{\{|\{%|!!! |=== \"|[\ufdd0-\ufdef]", " ".join(t.content for t in inline if t.type == "text")
        ), path
        for address in (token.attrs["href"] for token in inline if token.type == "link_open"):
            assert address.startswith(("https://", "http://")), path
            assert (
                not address.startswith(site.url)
                or (site.folder / address.removeprefix(site.url).partition("#")[0]).exists()
            )
        article = lxml.html.parse(path).find(".//article")
        for control in article.xpath(".//form | .//nav | .//svg | .//script | .//*[@data-markdown-ignore]"):
            control.drop_tree()
        said = " ".join(
            token.content for token in [*inline, *(t for t in tokens if t.type in ("fence", "code_block"))]
        )
        missing = set(re.findall(r"[a-z]{3,}", " ".join(article.itertext()).lower())) - set(
            re.findall(r"[a-z]{3,}", said.lower())
        )
        assert not missing, path
        page = path.relative_to(site.folder).with_name("index.md").as_posix()
        assert f"({site.url}{page})" in listed


def test_the_flow_s_mirror_and_the_sheets_that_it_links_hold_all_that_its_cards_do(published):
    site = published()
    markdown = (site.folder / "index.md").read_text()
    sheets = [(site.folder / name).read_text() for name in re.findall(r"/(sheets/[\w-]+\.md)\)", markdown)]
    mirror = lxml.html.fromstring(MarkdownIt().render("\n\n".join([markdown, *sheets]))).text_content()
    page = lxml.html.parse(site.folder / "index.html")
    shown = page.xpath(
        "//*[@class='fp-flow']//*[self::h2 or self::dd or @data-answer or self::label or parent::code]"
    )
    lines = page.xpath("//*[@class='fp-flow']//pre/code[not(span)]")
    assert len(shown) > 100 and lines
    assert [text for element in shown + lines if (text := element.text_content().strip()) not in mirror] == []


@pytest.mark.parametrize(
    ("source", "wanted"),
    [
        ("Said.\n<!-- Not\n\nyet: [a](gone.md)\n\n-->\n\nAnd said.", "Said.\n\nAnd said."),
        (
            "<table><tr><th>A</th><th>B</th></tr><tr><td rowspan=2>1</td><td>2|3</td></tr>"
            "<tr><td>4</td></tr></table>",
            "| A | B |\n| --- | --- |\n| 1 | 2\\|3 |\n| 1 | 4 |",
        ),
        ("10<sup>3</sup> of H<sub>2</sub>O, <s>not</s> <b>this</b>", "10^3 of H_2O, ~~not~~ **this**"),
        ("<style>p { color: red }</style>\n\n<script>let a</script>\n\n<p hidden>No.</p>\n\nYes.", "Yes."),
        ("<ol start=3><li>One<ul><li>Inner</li></ul></li><li>Two</li></ol>", "3. One\n   - Inner\n4. Two"),
        ('<a href="../../glossary/#hook">All</a>', f"[All]({BASE}glossary/index.md#hook)"),
        ("<details><summary>Why</summary>So.</details>", "> [!NOTE]\n> **Why**\n>\n> So."),
        ("<pre>a  &lt;b&gt;\n c</pre>", "```\na  <b>\n c\n```"),
        ("A note.[^n]\n\n[^n]: Its text.", "A note.[^n]\n\n[^n]: Its text."),
        ("\\*a\\* &lt;b&gt; `` a`b `` one<br>two", "\\*a\\* \\<b> `` a`b `` one\\\ntwo"),
        ("```\nls\n```\n\n```sh\nls\n```", "```\nls\n```\n\n```sh\nls\n```"),
        ("## Long words {#short}\n\n## Plain", '<a id="short"></a>\n\n## Long words\n\n## Plain'),
    ],
)
def test_the_mirror_says_what_the_page_says(project, source, wanted):
    assert mirrored(project, source) == wanted


def test_a_snippet_is_mirrored_with_its_calls(project):
    project.write("mkdocs.yml", project.read("mkdocs.yml") + "markdown_extensions: [pymdownx.snippets]\n")
    project.write("parts/limit.md", 'Up to *{{ term("hook", "that") }}*.\n')
    assert mirrored(project, '--8<-- "parts/limit.md"').startswith(
        f"Up to *[that]({BASE}glossary/index.md#hook)*."
    )
    assert project.errors() == []


def test_every_section_link_in_our_mirrors_lands(published):
    site = published()
    mirrors = {
        path.relative_to(site.folder).as_posix(): path.read_text() for path in site.folder.rglob("index.md")
    }
    link = re.compile(rf"\]\({re.escape(site.url)}([^)#]*index\.md)#([^)]+)\)")
    links = {found for text in mirrors.values() for found in link.findall(text)}
    assert len(links) > 50
    for target, anchor in links:
        headings = re.findall(r"^#+ (.+)", mirrors[target], re.MULTILINE)
        slugs = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
        assert unquote(anchor) in slugs or f'<a id="{unquote(anchor)}">' in mirrors[target], (target, anchor)


def test_a_folder_of_very_many_pages_has_an_index_of_its_own(project):
    for name in ("index", *range(100)):
        project.write(f"docs/many/{name}.md", f"# Page {name}\n")
    project.build()
    assert re.findall(r"many/([^)]+)", project.read("site/llms.txt")) == ["index.md", "llms.txt"]
    assert project.read("site/many/llms.txt").count("- [Page ") == 100


@pytest.mark.parametrize("option", ["permalink", "anchorlink"])
def test_a_heading_that_links_to_itself_is_a_plain_heading(project, option):
    project.configure(f"markdown_extensions: [toc: {{{option}: true}}]")
    project.write("docs/own.md", "# Own\n\n## A part\n")
    project.build()
    assert project.read("site/own/index.md").endswith("\n\n## A part\n")
