"""A guide hides no problem page that has steps for a reader's agent."""

import re

import pytest

from tests.content.problem_shape import listed_for
from tests.support.project import REPOSITORY

GUIDES = sorted((REPOSITORY / "docs" / "guides").glob("*.md"))
LIMITED_LINK = re.compile(r'^- \[.*\]\(\.\./(problems/[\w-]+\.md)\)\n +\{:.*data-only="(.+)"', re.MULTILINE)


@pytest.mark.parametrize("guide", GUIDES, ids=lambda guide: guide.stem)
def test_a_listed_problem_is_shown_for_every_agent_that_its_page_covers(guide):
    hidden = [
        (page, agent)
        for page, shown_for in LIMITED_LINK.findall(guide.read_text(encoding="utf-8"))
        for agent in listed_for((REPOSITORY / "docs" / page).read_text(encoding="utf-8"))
        if agent not in shown_for.split()
    ]
    assert hidden == []
