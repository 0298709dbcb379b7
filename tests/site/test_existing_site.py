"""The plugin in a site that was there before it, on a theme that is not ours."""

import json
import re
import shutil
from urllib.parse import urljoin

import lxml.html
import pytest
from click.testing import CliRunner
from mkdocs.__main__ import cli as mkdocs

from forkpoint.site.edition import Survey
from forkpoint.site.engine import survey_site
from forkpoint.site.settings import Options
from tests.support.project import REPOSITORY, Project

SETTINGS = """\
site_name: Old hand
theme: material
markdown_extensions:
  - footnotes
  - codehilite
  - pymdownx.arithmatex: {generic: true}
  - toc: {slugify: !!python/object/apply:pymdownx.slugs.slugify {kwds: {case: lower}}}
"""
PAGE = r"""---
keywords: {not: a list}
---
# An old page

Use {{ version }}, {{ url_for("home") }} or {% if x %} with h2 2.3.0. $\frac{{a+b}}{c}$, \frac{{a+b}}{c}.[^1]
[Call](tel:+100), [the API](/api/), [the note](#fn:1), [quoted](#in-a-quote) and [sizes](#größe).
`{{ fact("a/b") }}`, <code>{{ fact("a/b") }}</code> <!-- {{ fact("a/b") }} --> and ${{ value("a") }}.

> ## In a quote

## Größe

```
#!/usr/bin/env python
import os
```

<script>const page = {{ fact("a/b") }}</script>

!!! note
    This site has no callouts.

[^1]: A note.
"""


@pytest.fixture
def site(project):
    """The small guide's data, beside pages that know nothing of it."""
    shutil.rmtree(project.root / "docs")
    project.write("docs/index.md", PAGE)
    project.write("docs/old.md.bak", "Kept.")
    project.write("docs/llms.txt", "Our own.")
    project.write("mkdocs.yml", SETTINGS + "plugins: [search, forkpoint]\n")
    return project


def build(project, *options, file="mkdocs.yml"):
    result = CliRunner().invoke(mkdocs, ["build", "--strict", "-f", str(project.root / file), *options])
    assert result.exit_code == 0, result.output
    return project.files()


@pytest.mark.parametrize("has_data", [True, False])
def test_every_file_of_the_site_stays_as_it_was(site, has_data):
    if not has_data:
        shutil.rmtree(site.root / "decision_data")
    site.write("without.yml", SETTINGS)
    before = build(site, file="without.yml")
    after = build(site)
    changed = {name for name in before if before[name] != after[name]}
    assert changed == ({"search/search_index.json"} if has_data else set())
    assert "```\n#!/usr/bin/env python" in after["index.md"].decode()
    assert site.errors() == []
    site.build()


def test_our_theme_refuses_none_of_it_either(site):
    site.edit("mkdocs.yml", "material", "forkpoint")
    site.edit("mkdocs.yml", "search, ", "")
    site.edit("docs/index.md", "{not: a list}", "old")
    site.build()
    assert 'Use {{ version }}, {{ url_for("home") }}' in site.read("site/index.html")
    assert '<span class="kn">import</span>' in site.read("site/index.html")


def test_a_dead_link_is_the_engine_s_business_unless_the_site_asks(site):
    site.write("docs/b.md", "# B\n\n[a](index.md#gone)\n")
    site.build()
    assert "docs/b.md:3: warning: index.md has no anchor 'gone'" in site.run("lint").output
    site.edit("mkdocs.yml", "forkpoint]", "forkpoint: {house_rules: [links]}]")
    assert "docs/b.md:3: error: index.md has no anchor 'gone'" in site.run("build").output


def test_a_fact_shows_is_searched_and_is_mirrored(site):
    site.write("docs/b.md", '# B\n\n{{ fact("kiln/limit") }}\n\n{{ flow() }}\n')
    files = build(site)
    entries = json.loads(files["search/search_index.json"])["docs"]
    found = {entry["location"] for entry in entries if "20,000 items" in entry["text"]}
    assert {"b/", "facts/kiln/limit/"} <= {location.partition("#")[0] for location in found}
    assert not re.search("[\x02\x03\ufdd0-\ufdef]", json.dumps(entries, ensure_ascii=False))
    assert b"20,000 items" in files["b/index.html"] and b"20,000 items" in files["b/index.md"]
    loaded = re.findall(r'"\.\./(assets/forkpoint/[^"]+)"', files["b/index.html"].decode())
    assert "assets/forkpoint/flow.js" in loaded and set(loaded) <= files.keys()
    assert not [name for name in files if "calculator" in name or name == "search-index.json"]


def test_another_plugin_reads_the_real_content(site):
    site.write("docs/b.md", '# B\n\n{{ value("kiln/limit") }}\n')
    site.write("hook.py", 'def on_page_content(html, **_):\n    return html.replace("20,000", "a lot")\n')
    site.write("mkdocs.yml", site.read("mkdocs.yml") + "hooks: [hook.py]\n")
    assert b"a lot" in build(site)["b/index.html"]


def test_a_post_of_material_s_blog_takes_calls(site):
    site.edit("mkdocs.yml", "search, ", "blog, search, ")
    site.write("docs/blog/posts/a.md", '---\ndate: 2026-01-02\n---\n# A\n\n{{ fact("kiln/limit") }}\n')
    files = build(site)
    assert b"assets/forkpoint/blocks.css" in files["blog/2026/01/02/a/index.html"]
    assert b"20,000" in files["blog/2026/01/02/a/index.md"]
    assert b'href="../facts/kiln/limit/"' in files["blog/index.html"]
    site.edit("docs/blog/posts/a.md", "limit", "limt")
    assert "docs/blog/posts/a.md:6: error: There is no fact" in site.run("build").output


def test_the_settings_may_be_inherited_or_in_another_file(project):
    (project.root / "mkdocs.yml").rename(project.root / "base.yml")
    assert b"20,000" in build(project, file="base.yml")["guide/a/index.md"]
    project.write("mkdocs.yml", "INHERIT: base.yml\nsite_name: !ENV [NO_SUCH_NAME, Child]\n")
    assert project.errors() == []
    project.build()
    assert project.read("site/llms.txt").startswith("# Child")


@pytest.mark.parametrize(
    ("switch", "files"),
    [
        ("mirrors", {"index.md", "llms.txt", "facts/kiln/limit/index.md"}),
        ("feeds", {"feed.xml", "feeds/kiln.xml"}),
        ("exports", {"catalog.json", "schemas/facts.json"}),
    ],
)
def test_an_output_can_be_switched_off(project, switch, files):
    assert files <= build(project).keys()
    project.edit("mkdocs.yml", "[forkpoint]", f"[forkpoint: {{{switch}: false}}]")
    built = build(project)
    assert not files & built.keys()
    assert dead_links(project) == []


def read_pages(root):
    return {page.name: page for edition in survey_site(root, Survey()) for page in edition.contents}


def dead_links(project):
    """Among the links that stay within the site."""
    files, dead = project.files(), []
    address = re.compile(r'(?:href|src)="([^"#]*)|\]\(([^)#]*)|"url":"([^"]*)')
    for name in files:
        if name.endswith((".html", ".md", ".txt", ".xml", "catalog.json")) and name != "404.html":
            for link in map("".join, address.findall(files[name].decode())):
                path = urljoin(f"https://example.org/docs/{name}", link)
                own = path.removeprefix("https://example.org/docs/")
                if own != path and own not in files and f"{own}index.html" not in files:
                    dead.append((name, link))
    return dead


@pytest.mark.parametrize("directory_urls", ["true", "false"])
def test_with_no_public_address_every_link_is_relative(project, directory_urls):
    project.edit("mkdocs.yml", "site_url: https://example.org/docs/", f"use_directory_urls: {directory_urls}")
    project.build()
    mirror = "guide/a/index.md" if directory_urls == "true" else "guide/a.md"
    assert "](../" in project.read(f"site/{mirror}")
    assert dead_links(project) == []
    assert not [name for name, text in project.files().items() if b"127.0.0.1" in text or b"org/docs" in text]


def test_the_links_of_a_page_are_those_that_a_reader_gets(project):
    project.write(
        "docs/index.md",
        r"""
        ---
        title: Links
        ---
        `[code](https://a.example/x_y)`
        <!--

        [comment](https://a.example/comment)
        -->

        [escaped](https://a.example/x\_y) [entity](https://a.example/?a=1&amp;b=2&copy=3)
        <https://a.example/bare> and [named][name]

        <p><a href="https://a.example/raw">Raw</a>
        <img src="https://a.example/raw.png" alt=""></p>

        [name]: https://a.example/named
        """,
    )
    links = read_pages(project.root)["index.md"].links
    assert [(link.url.removeprefix("https://a.example/"), link.line) for link in links] == [
        ("x_y", 10),
        ("?a=1&b=2&copy=3", 10),
        ("bare", 11),
        ("raw", 13),
        ("raw.png", 14),
        ("named", 16),
    ]


def test_pages_can_be_read_without_the_site_s_theme_and_plugins(tmp_path):
    project = Project(tmp_path)
    project.write("docs/index.md", "[a](https://a.example/)\n")
    project.write(
        "mkdocs.yml",
        "site_name: A\ntheme: absent\nplugins: [absent, forkpoint]\nmarkdown_extensions: [absent]\n",
    )
    assert [link.url for link in read_pages(tmp_path)["index.md"].links] == ["https://a.example/"]
    assert "read without the site's other plugins" in project.run("lint").stderr


def test_the_manual_lists_every_option():
    page = (REPOSITORY / "docs/manual/existing-site.md").read_text("utf-8")
    assert [name for name in Options() if f"| `{name}` |" not in page] == []


@pytest.mark.parametrize(
    "own",
    [
        {"terms.yml": "- term: API\n  means: An interface.\n"},
        {"terms.yml": "API: An interface.\n"},
        {"en/My terms.yaml": "name: Ours\nterms: !include more.yml\n"},
    ],
)
def test_a_glossary_folder_of_the_site_s_own_is_left_alone(site, own):
    for name, text in own.items():
        site.write(f"glossary/{name}", text)
    assert b"An interface" not in build(site)["catalog.json"]
    assert site.errors() == []
    assert site.run("decide").exit_code == 0
    site.write("docs/terms.md", "# Terms\n\n{{ glossary() }}\n")
    assert site.errors()[0].startswith("glossary/")


def test_the_settings_of_properdocs_are_read(project):
    (project.root / "mkdocs.yml").rename(project.root / "properdocs.yml")
    assert "Pages: 5." in project.run("lint").output
    project.build()


def test_lint_says_when_it_read_no_page(project):
    (project.root / "mkdocs.yml").rename(project.root / "site.yml")
    assert "No pages were read: the project has no mkdocs.yml or properdocs.yml" in project.run("lint").output


def test_the_navigation_may_give_an_address(project):
    project.configure("nav: [index.md, Part: 'guide/a/#a', API: /api/, More: [Mail: 'mailto:a@example.org']]")
    project.build()
    tabs = lxml.html.parse(project.root / "site/glossary/index.html").xpath("//nav[@class='tabs']/a/@href")
    assert tabs == ["../", "../guide/a/#a", "/api/", "mailto:a@example.org"]
    project.edit("mkdocs.yml", "#a'", "#gone'")
    assert "mkdocs.yml:5: error: guide/a.md has no anchor 'gone'" in project.run("build").stderr
    project.edit("mkdocs.yml", "guide/a/#gone", "gone/")
    assert project.run("build").exit_code == 2


@pytest.mark.parametrize(("nav", "title"), [("[Timeouts: wait.md]", "Timeouts"), ("[wait.md]", "Wait")])
def test_a_page_with_no_title_of_its_own_has_the_one_that_mkdocs_gives_it(site, nav, title):
    site.write("docs/wait.md", "Words first.\n\n## Later\n")
    site.configure(f"nav: {nav}")
    files = build(site, "--no-strict")
    assert files["wait/index.md"].decode().startswith(f"# {title}\n")
