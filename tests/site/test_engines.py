"""Each way of building, and what a build may do to the disk."""

import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import suppress
from urllib.parse import urljoin
from urllib.request import urlopen

import lxml.html
import pytest

from tests.support.project import FACT, Project

ENGINES = pytest.mark.parametrize("engine", ["mkdocs", "zensical"])


def run(project, *command):
    return subprocess.run([sys.executable, "-m", *command], cwd=project.root, capture_output=True, text=True)


def test_plain_mkdocs_gives_the_same_site_without_a_warning(project):
    project.build()
    built = project.files()
    result = run(project, "mkdocs", "build", "--strict")
    assert result.returncode == 0
    assert "WARNING" not in result.stderr
    built[".forkpoint-mkdocs-files.json"] = built.pop(".forkpoint-files.json")
    assert project.files() == built


def test_both_engines_give_the_same_site(published):
    def content(site, path):
        text = (site.folder / path).read_text()
        if path.suffix == ".html":
            page = lxml.html.fromstring(text)
            page.make_links_absolute(urljoin(site.url, path.as_posix()))
            text = re.sub(r"\s+", " ", lxml.html.tostring(page, encoding="unicode"))
        if path.suffix == ".json":
            # The plugin's version is a hash of files that hold the site's address.
            text = re.sub(r'\+[0-9a-f]{8}"', '"', text)
        return text.replace(site.url, "")

    sites = published("mkdocs"), published("zensical")
    first, second = (
        {p.relative_to(site.folder) for p in site.folder.rglob("*") if p.is_file()} for site in sites
    )
    assert first == second
    for path in sorted(path for path in first if path.suffix != ".png"):
        assert content(sites[0], path) == content(sites[1], path), path


def test_every_link_and_anchor_of_our_site_leads_somewhere(published):
    site = published()
    pages = {
        urljoin(
            site.url, path.relative_to(site.folder).as_posix().removesuffix("index.html")
        ): lxml.html.parse(path)
        for path in site.folder.rglob("index.html")
    }
    ids = {url: page.xpath("//@id") for url, page in pages.items()}
    for url, page in pages.items():
        assert len(ids[url]) == len(set(ids[url])), url
        for link in page.xpath("//@href | //@src"):
            address, _, anchor = urljoin(url, link).partition("#")
            assert address.startswith((site.url, "https://")), (url, link)
            if address.startswith(site.url):
                assert (site.folder / address.removeprefix(site.url)).exists(), (url, link)
                assert not anchor or anchor in ids[address], (url, link)


def test_bare_zensical_stops_on_the_starter_and_names_the_right_command(tmp_path):
    starter = Project(tmp_path)
    starter.run("init")
    result = run(starter, "zensical", "build")
    assert result.returncode
    assert "forkpoint build --engine zensical" in result.stdout + result.stderr
    assert not list(tmp_path.glob("site/**/index.html"))
    shutil.rmtree(tmp_path / "site", ignore_errors=True)
    starter.build("--engine", "zensical")
    assert "500 MB" in starter.read("site/large-files/index.html")


def test_bare_zensical_fails_instead_of_publishing_calls(project):
    result = run(project, "zensical", "build")
    assert result.returncode
    assert "ERROR-run-forkpoint-build-instead" in result.stdout + result.stderr


@pytest.mark.parametrize(
    "command",
    [("forkpoint", "build"), ("forkpoint", "build", "--engine", "zensical")],
)
@pytest.mark.parametrize("fault", ["data", "template"])
def test_a_failed_build_leaves_the_last_site_whole(project, command, fault):
    project.build()
    good = project.files()
    if fault == "data":
        project.edit(FACT, "2026-12-01", "2026-02-30")
    else:
        project.edit("mkdocs.yml", "theme: forkpoint", "theme: {name: forkpoint, custom_dir: overrides}")
        project.write("overrides/main.html", "{% broken")
    result = run(project, *command)
    assert result.returncode
    assert "Traceback" not in result.stderr
    assert project.files() == good


def test_a_warning_in_a_strict_build_leaves_the_last_site_whole(project):
    project.build()
    good = project.files()
    project.write(
        "mkdocs.yml", project.read("mkdocs.yml") + "nav: [index.md]\nvalidation: {omitted_files: warn}\n"
    )
    assert project.run("build").exit_code == 2
    assert project.files() == good


@ENGINES
def test_a_deleted_page_leaves_no_mirror_and_dot_files_are_published(project, engine):
    project.write("docs/.well-known/security.txt", "Contact: https://example.org\n")
    project.build("--engine", engine)
    assert {"guide/a/index.md", ".nojekyll", ".well-known/security.txt"} <= project.files().keys()
    (project.root / "docs/guide/a.md").unlink()
    project.build("--engine", engine)
    assert not [name for name, content in project.files().items() if "guide" in name or b"guide/a" in content]


@ENGINES
@pytest.mark.parametrize("setting", ["exclude_docs", "draft_docs"])
def test_an_excluded_page_does_not_get_out_through_a_mirror_or_list(project, engine, setting):
    project.write("docs/guide/draft.md", "# Embargoed\n")
    project.write("docs/guide/index.md", '# Guides\n\n{{ pages("guide") }}\n')
    project.write("mkdocs.yml", project.read("mkdocs.yml") + f"{setting}: draft.md\n")
    project.build("--engine", engine)
    assert not [name for name, content in project.files().items() if b"Embargoed" in content]


def test_serve_shows_a_data_edit_and_outlives_a_mistake(project):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    log = project.root.parent / "serve.log"
    (project.root / "glossary").rename(project.root.parent / "glossary")

    def wait_until(condition):
        for _ in range(600):
            with suppress(OSError):
                if condition():
                    return
            time.sleep(0.1)
        pytest.fail(log.read_text())

    def mirror():
        with urlopen(f"http://{address}/docs/guide/a/index.md", timeout=5) as response:
            return response.read().decode(response.headers.get_content_charset("latin-1"))

    command = [sys.executable, "-m", "mkdocs", "serve", "--dev-addr", address]
    with log.open("w") as output, subprocess.Popen(command, cwd=project.root, stderr=output) as server:
        try:
            wait_until(lambda: f"http://{address}/docs/facts/" in mirror())
            project.write("docs/guide/a.md", project.read("docs/guide/a.md") + "\n“Quoted”\n")
            wait_until(lambda: "“Quoted”" in mirror())
            project.edit(FACT, "value: 20000", "valu: 20000")
            wait_until(lambda: "Did you mean 'value'?" in log.read_text())
            project.edit(FACT, "valu: 20000", "value: 30000")
            wait_until(lambda: "30,000" in mirror())
            project.write("docs/guide/a.md", "# A\n\nA hook.\n")
            wait_until(lambda: "A hook." in mirror())
            (project.root.parent / "glossary").rename(project.root / "glossary")
            wait_until(lambda: "[hook]" in mirror())
            project.write("glossary/hook.yml", "name: hook\ndefinition: Edited later.\n")
            wait_until(lambda: "Edited later." in mirror())
        finally:
            server.terminate()


def test_markdown_too_deep_for_the_engine_is_a_plain_error(project):
    project.write(
        "docs/deep.md", "# Deep\n\n" + "".join("    " * depth + "!!! note\n" for depth in range(600))
    )
    result = project.run("build")
    assert result.exit_code == 2
    assert "deep.md" in result.output
    assert "nested too deeply" in result.output
