"""The phrases that the code asks for, and those that a project can set, are the same."""

import re

from forkpoint.registry import FEATURES
from forkpoint.site.wording import default_wording
from tests.support.project import REPOSITORY

PHRASES = {key: phrase for key, phrase in default_wording(each.folder for each in FEATURES).items() if phrase}


def test_every_phrase_that_is_asked_for_has_a_default():
    code = "".join(path.read_text("utf-8") for path in (REPOSITORY / "scripts/forkpoint").rglob("*.py"))
    asked = set(re.findall(r'\.(?:say|phrase|wording)\(\s*"([a-z]+\.\w+)"', code))
    assert len(asked) > 50
    assert asked <= PHRASES.keys()


def test_the_reference_lists_every_phrase(project):
    project.write("docs/words.md", "# Words\n\n{{ wording() }}\n")
    project.build()
    assert set(re.findall(r"^([\w.]+):", project.read("site/words/index.md"), re.MULTILINE)) == PHRASES.keys()


def test_a_project_may_still_set_a_phrase_that_is_no_longer_shown(project):
    project.write("decision_data/wording.yml", "site.filter_all: Tous\n")
    assert project.run("lint").exit_code == 0
    project.write("decision_data/wording.yml", "site.filter_none: Aucun\n")
    assert "site.filter_none" in project.run("lint").output
