"""The private parts that `site/internals.py` relies on. When one changes, its test here says which."""

import inspect
import logging
import re

from mkdocs.config import load_config
from mkdocs.livereload import LiveReloadServer
from mkdocs.structure.files import get_files
from mkdocs.structure.nav import Navigation, get_navigation
from mkdocs.structure.pages import Page

from forkpoint.site import internals
from tests.support.project import REPOSITORY


def opened(project, settings=""):
    project.write("mkdocs.yml", f"site_name: A\n{settings}")
    project.write("docs/b.md", "# Bee\n\n## Part\n\n[a](guide/a.md#a)\n")
    config = load_config(str(project.root / "mkdocs.yml"))
    return config, get_files(config)


def test_a_rendering_holds_all_that_mkdocs_leaves_on_a_page(project):
    config, files = opened(project)
    real, stand_in = (Page(None, files.src_uris["b.md"], config) for _ in range(2))
    for page in (real, stand_in):
        page.read_source(config)
    real.render(config, files)
    internals.Rendering.of(real).stand_in_for(stand_in)
    stand_in.render(config, files)
    del stand_in.render
    assert vars(stand_in) == vars(real)
    assert real.title == "Bee" and real.links_to_anchors


def test_the_relative_tag_follows_the_page_that_we_render(project):
    config, files = opened(project, "extra: {here: !relative }")
    with internals.rendering(config, files.src_uris["guide/a.md"]):
        assert str(config.extra["here"]).endswith("guide/")


def test_mkdocs_complains_of_the_navigation_in_a_log_that_we_can_hold_back(project, caplog):
    config, files = opened(project, "nav: [A: gone/]")
    caplog.set_level(logging.WARNING)
    with internals.held_back(Navigation.__module__, lambda message: "'gone/'" in message) as held:
        get_navigation(files, config)
    assert len(held) == 1 and "gone/" not in caplog.text


def test_the_server_waits_for_what_we_set():
    source = inspect.getsource(LiveReloadServer)
    assert "self._rebuild_cond.wait_for(" in source and "lambda: self._want_rebuild" in source


def test_no_other_module_touches_a_private_attribute():
    package = REPOSITORY / "scripts/forkpoint"
    private = re.compile(r"\b(?:config|page|file|files|server|md|nav|env)\._[a-z]")
    assert [path.name for path in package.rglob("*.py") if private.search(path.read_text())] == [
        "internals.py"
    ]
