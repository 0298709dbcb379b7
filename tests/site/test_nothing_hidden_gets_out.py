"""Mirrors, llms.txt and our search hold nothing that the finished page hides or that the site excludes."""

import os

import pytest

from forkpoint.site.render.shown import shows_unchanged

PAGE = """\
---
description: About the shop.
---
# Shop

Open words, <span class="staff">the walrus code</span> and more open words.

<div class="staff" markdown>
## Walrus plans

| Name | Open |
|---|---|
| walrus | words |

![A walrus](walrus.png) {{ fact("kiln/limit") }}
</div>

Last [words](index.md).
"""
STRIP = r"""re.sub(r'(?s)<(span|div) class="staff">.*?</\1>\s*(?=and|<p>Last)', '', html)"""
HOOKS = {
    "in the content": f"def on_page_content(html, **_):\n    return {STRIP}",
    "in the context": (
        f"def on_page_context(_, page, **__):\n    html = page.content\n    page.content = {STRIP}"
    ),
    "in the finished page": f"def on_post_page(html, **_):\n    return {STRIP}",
    "by a style": """def on_post_page(html, **_):\n    return html.replace('class="staff"', 'hidden')""",
    "on the disk": (
        "def on_post_build(config):\n    file = pathlib.Path(config.site_dir, 'shop/index.html')\n"
        f"    html = file.read_text()\n    file.write_text({STRIP})"
    ),
}


def with_hook(project, code):
    project.write("hook.py", f"import pathlib, re\n{code}\n")
    project.configure("hooks: [hook.py]\nmarkdown_extensions: [md_in_html]")


def holding(project, word):
    """Our outputs that have the word."""
    files = project.files().items()
    return [
        name
        for name, text in files
        if name.endswith((".md", ".txt", ".json", ".xml")) and word in text.lower()
    ]


@pytest.mark.parametrize("how", HOOKS)
def test_a_part_that_a_hook_hides(project, how):
    project.write("docs/shop.md", PAGE.replace("walrus.png", "picture.png"))
    project.write("docs/picture.png", "")
    with_hook(project, HOOKS[how])
    project.build()
    assert holding(project, b"walrus") == []
    assert project.read("site/shop/index.md").split("\n\n", 2)[2] == (
        "Open words, and more open words.\n\nLast [words](https://example.org/docs/index.md).\n"
    )
    assert "and more open words" in project.read("site/search-index.json")
    assert "About the shop." in project.read("site/llms.txt")


@pytest.mark.parametrize(
    "result", ["''", "'<title>Members</title><p>Sign in.</p>'"], ids=["dropped", "replaced"]
)
def test_a_page_that_a_hook_takes_away(project, result):
    project.write(
        "docs/shop.md", "---\ndescription: Walrus.\nkeywords: [walrus]\n---\n# Walrus\n\nA walrus.\n"
    )
    with_hook(
        project, f"def on_post_page(html, page, **_):\n    return {result} if 'shop' in page.url else html"
    )
    project.build()
    assert holding(project, b"walrus") == []
    assert "may not" in project.run("build", "--engine", "zensical").stderr


def test_content_that_a_template_leaves_out(project):
    project.edit("mkdocs.yml", "theme: forkpoint", "theme: {name: forkpoint, custom_dir: overrides}")
    project.write(
        "overrides/locked.html", '{% extends "main.html" %}{% block content %}Ask us.{% endblock %}'
    )
    project.write("docs/shop.md", "---\ntemplate: locked.html\n---\n# Shop\n\nA walrus.\n")
    project.build()
    assert holding(project, b"walrus") == []


def test_a_hook_that_only_rewrites_markup_costs_the_mirrors_nothing(project):
    project.build()
    plain = {name: text for name, text in project.files().items() if name.endswith(".md")}
    with_hook(
        project,
        "import bs4\ndef on_post_page(html, **_):\n    return bs4.BeautifulSoup(html, 'lxml').prettify()",
    )
    project.build()
    assert plain.items() <= project.files().items()


@pytest.mark.parametrize(
    "plugins", ["[search, encryptcontent, forkpoint]", "[forkpoint, search, encryptcontent]"]
)
def test_a_page_with_a_password(project, plugins):
    project.write("mkdocs.yml", f"site_name: A\ntheme: material\nplugins: {plugins}\n")
    project.write("docs/shop.md", "---\npassword: a-Long-one-0193746\n---\n# Shop\n\nA walrus.\n")
    project.mkdocs().check_returncode()
    assert [name for name, text in project.files().items() if b"walrus" in text] == []
    assert "20,000" in project.read("site/guide/a/index.md")


def test_a_site_with_a_password_gives_no_fact_away(project):
    plugins = "[search, encryptcontent: {global_password: a-Long-one-0193746}, forkpoint]"
    project.write("mkdocs.yml", f"site_name: A\ntheme: mkdocs\nplugins: {plugins}\n")
    project.mkdocs().check_returncode()
    assert holding(project, b"20,000") == []


@pytest.mark.parametrize(
    "source",
    [
        '<span style="display:none">walrus</span>',
        '<div style="color: red; DISPLAY : None">walrus</div>',
        '<p style="visibility: hidden">walrus {{ fact("kiln/limit") }}</p>',
        "<code>a<i hidden>walrus</i></code>",
        "<table><tr><td>a</td></tr><tr hidden><td>walrus</td></tr></table>",
        "<h1 hidden>walrus</h1>",
        "<template>walrus</template>",
    ],
)
def test_what_the_page_itself_hides(project, source):
    project.write("docs/shop.md", f"Open.\n\n{source}\n")
    project.build()
    assert holding(project, b"walrus") == []


@pytest.mark.parametrize(
    "source", ["---\nsearch: {exclude: true}\n---\nwalrus", "<p data-search-exclude>walrus</p>"]
)
def test_what_is_kept_from_the_search(project, source):
    project.write("docs/shop.md", source)
    project.build()
    assert holding(project, b"walrus") == ["shop/index.md"]


@pytest.mark.parametrize("setting", ["exclude_docs: private.txt", "draft_docs: /.well-known/private.*"])
def test_an_excluded_file_in_well_known(project, setting):
    project.write("docs/.well-known/private.txt", "walrus")
    project.write("docs/.well-known/security.txt", "Contact")
    project.mkdocs().check_returncode()
    project.configure(setting)
    project.mkdocs().check_returncode()
    assert [name for name in project.files() if ".well-known" in name] == [".well-known/security.txt"]


@pytest.mark.parametrize("links", [0, 500])
@pytest.mark.parametrize(
    ("opening", "is_shown"),
    [
        ("<div hidden></div><script></script>", True),
        ("<DIV HIDDEN>", False),
        ('<div style="display: none">', False),
        ("<template>", False),
        ("<!--", False),
        ("<script>", False),
    ],
)
def test_what_hides_the_content_may_open_long_before_it(opening, is_shown, links):
    frame = f"<body>{opening}<nav>{'<a>A page</a>' * links}</nav><main>"
    assert shows_unchanged(f"{frame}<p>walrus</p>", "<p>walrus</p>") == is_shown


def test_mirrors_written_on_another_core_are_the_same_and_hide_the_same(project, monkeypatch):
    for number in range(20):
        project.write(f"docs/p{number}.md", f'# Page {number}\n\n<p class="staff">walrus</p>\n\nIn view.\n')
    project.write(
        "hook.py", """def on_post_page(html, **_):\n    return html.replace('class="staff"', 'hidden')"""
    )
    project.configure("hooks: [hook.py]")
    monkeypatch.setattr("threading.active_count", lambda: 1)
    sites = []
    for cores in (1, 3):
        monkeypatch.setattr(os, "sched_getaffinity", lambda _, cores=cores: range(cores), raising=False)
        project.build()
        sites.append(project.files())
    assert sites[0] == sites[1]
    assert project.read("site/p7/index.md").endswith("\n\nIn view.\n")
    assert "walrus" not in project.read("site/p7/index.md")
