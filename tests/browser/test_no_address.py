"""A site that was built with no public address: what a reader copies from it works away from the page."""

import os
import re
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from tests.support.project import Project
from tests.support.published import publish

PRINTED = {
    "handover-hook": "Wrote {home}/.claude/hooks/handover.py",
    "size-reminder": "Wrote {home}/.claude/hooks/size_reminder.py",
    "own-assistant": "Compacted.",
}


def without_address(project):
    project.write("mkdocs.yml", re.sub(r"(?m)^site_url:.*\n", "", project.read("mkdocs.yml")))
    site = publish(project)
    project.build()
    assert "[llms.txt](llms.txt)" in project.read("site/index.md")
    return site


@pytest.fixture(scope="module")
def guide(tmp_path_factory):
    site = without_address(Project.own(tmp_path_factory.mktemp("guide")))
    yield site
    site.close()


@pytest.fixture
def small(project):
    sites = []
    yield lambda: sites.append(without_address(project)) or sites[-1]
    for site in sites:
        site.close()


def copied(page, button):
    button.click()
    expect(button).to_contain_text("Copied")
    return page.evaluate("navigator.clipboard.readText()")


def follow_steps(page, home):
    """Pastes the line of each numbered step into one terminal."""
    lines = [copied(page, button) for button in page.locator("ol .fp-copy").all()]
    assert set(re.findall(r"https?://([^:/]+)", "\n".join(lines))) == {"127.0.0.1"}
    path = os.pathsep.join([str(Path(sys.executable).parent), os.defpath])
    environment = {"HOME": str(home), "PATH": path, "TMPDIR": str(home)}
    command = ["sh", "-ec", "\n".join(lines)]
    return subprocess.run(command, cwd=home, env=environment, stdout=subprocess.PIPE, text=True, check=True)


@pytest.mark.parametrize("recipe", PRINTED)
@pytest.mark.parametrize("has_address", [False, True])
def test_a_recipe_works_when_followed_as_printed(guide, published, visit, tmp_path, recipe, has_address):
    page = visit(f"{(published() if has_address else guide).url}recipes/{recipe}/")
    assert PRINTED[recipe].format(home=tmp_path) in follow_steps(page, tmp_path).stdout
    assert page.locator("ol a[href$='.py'], ol a[download]").count() == 0, "It would go to Downloads."


@pytest.mark.parametrize("has_address", [False, True])
def test_a_download_keeps_an_odd_name(project, small, serve, visit, tmp_path, has_address):
    name = "it's $HOME & café.sh"
    project.write(f"docs/{name}", "echo fire\n")
    project.write("docs/get.md", f'# Get\n\n1. Get it.\n\n    {{{{ download("{name}") }}}}\n')
    follow_steps(visit(f"{(serve(project) if has_address else small()).url}get/"), tmp_path)
    assert (tmp_path / name).read_text() == "echo fire\n"


def test_without_scripts_the_page_says_where_the_files_must_go(guide, visit):
    page = visit(f"{guide.url}recipes/handover-hook/", java_script_enabled=False)
    expect(page.locator(".fp-download")).to_contain_text("move it into your terminal's folder")
    expect(page.locator(".fp-download a")).to_have_text(["handover.py", "handover.json", "install_hook.py"])


@pytest.mark.parametrize("address", ["", "guides/compact/", "facts/claude-code/purge/"])
def test_every_link_of_a_copied_page_works(guide, visit, address):
    page = visit(guide.url + address)
    links = set(re.findall(r"\]\(([^\s)]+)\)", copied(page, page.locator("#fp-copy-page"))))
    assert [link for link in links if not link.startswith(("http://", "https://"))] == []
    own = [link for link in links if link.startswith("http://127.0.0.1")]
    assert len(own) > 2
    for link in own:
        with urlopen(link) as response:
            assert response.status == 200


def test_copying_leaves_code_as_it_is(project, small, visit):
    code = ["`rows[0](a)`", "`` `[b](b.md)` ``", "```text\n[c](c.md)\n```"]
    project.write("docs/code.md", "\n\n".join(["# Code", *code, r"A \` and [a link](guide/a.md#a), `x`."]))
    site = small()
    page = visit(f"{site.url}code/")
    text = copied(page, page.locator("#fp-copy-page"))
    assert [sample for sample in code if sample not in text] == []
    assert f"[a link]({site.url}guide/a/index.md#a)" in text
