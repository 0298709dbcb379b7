"""Pages that are rendered on other cores, or kept from the last build, are as a plain build gives them."""

import os
import signal
import subprocess
import sys

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.structure.pages import Page

from tests.support.project import FACT

BODY = '# Page {n}\n\n{{{{ fact("kiln/limit") }}}} A hook. See [the next](p{next}.md#part).\n\n## Part\n'


@pytest.fixture
def many(project):
    for n in range(20):
        project.write(f"docs/many/p{n}.md", BODY.format(n=n, next=(n + 1) % 20))
    project.write("docs/many/index.md", '# Many\n\n{{ pages("many") }}\n\n{{ include("run.sh") }}\n')
    project.write("docs/run.sh", "echo one")
    return project


def test_several_cores_give_the_same_site(many, monkeypatch):
    sites = []
    for workers in (1, 2):
        monkeypatch.setattr(os, "sched_getaffinity", lambda _, workers=workers: range(workers), raising=False)
        monkeypatch.setattr("threading.active_count", lambda: 1)
        many.build()
        sites.append(many.files())
    assert sites[0] == sites[1]
    many.edit("docs/many/p7.md", "kiln/limit", "kiln/limt")
    assert "docs/many/p7.md:3: error: There is no fact" in many.run("build").output


@pytest.mark.parametrize(
    ("file", "old", "new", "rendered"),
    [
        ("docs/many/p3.md", "A hook.", "Other words.", 1),
        ("docs/many/p3.md", "# Page 3", "# Renamed", 2),
        ("docs/run.sh", "one", "two", 1),
        (FACT, "now holds", "now takes", 22),
        (FACT, "value: 20000", "value: 30000", 26),  # The table quotes it, and any page may read the table.
        ("glossary/hook.yml", "name: hook", "name: next", 26),
        ("docs/glossary.md", "{{ glossary() }}", "{{ glossary() }}\n\nMore.", 1),
        ("mkdocs.yml", "theme:", "markdown_extensions: [toc: {permalink: true}]\ntheme:", 26),
    ],
)
def test_a_rebuild_renders_only_what_changed(many, monkeypatch, file, old, new, rendered):
    def serve_once():
        config = load_config(str(many.root / "mkdocs.yml"))
        if not started:
            started.append(config.plugins.on_startup(command="serve", dirty=False))
        build(config)

    monkeypatch.setattr(os, "sched_getaffinity", lambda _: [0], raising=False)  # A worker would count alone.
    started, pages, render = [], [], Page.render
    serve_once()
    many.edit(file, old, new)
    monkeypatch.setattr(Page, "render", lambda page, *rest: pages.append(page) or render(page, *rest))
    serve_once()
    assert len(pages) == rendered
    served = many.files()
    many.mkdocs().check_returncode()
    assert many.files() == served


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux gets workers.")
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
def test_workers_end_with_the_build(tmp_path, stop):
    script = """if True:
        import os, time
        from forkpoint.site.workers import for_each_page
        os.sched_getaffinity = lambda _: range(2)
        for_each_page(lambda _: os.write(1, b"working\\n") and time.sleep(600), ["page"] * 16)
    """
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        assert [parent.stdout.readline() for _ in range(2)] == [b"working\n"] * 2
        parent.send_signal(stop)
        parent.communicate(timeout=60)  # The pipe closes only once no worker holds it.
