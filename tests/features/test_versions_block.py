"""The `versions()` block: which releases a page's facts were checked against, and what held before."""

import pytest

from tests.support.project import FACT


@pytest.fixture
def project(project):
    project.write("docs/old.md", '# Old\n\n{{ versions("kiln/limit", "kiln/limit") }}\n')
    return project


def test_it_gives_the_start_and_the_earlier_claim_once(project):
    project.build()
    mirror = project.read("site/old/index.md")
    assert "Facts not yet verified: 1." in mirror
    assert mirror.count(": since Kiln 2.0.1. **Before that:** A job holds 50,000 items.") == 1
    assert "Confirmed" not in mirror


def test_a_change_whose_start_is_unknown_is_not_given_one(project):
    project.edit(FACT, "since:", "seen:")
    project.build()
    assert ": changed by Kiln 2.0.1." in project.read("site/old/index.md")


def test_an_accepted_fact_gives_the_release_of_its_review(project):
    project.write("copies/notes.md", "## 2.0.3\n\n- Other.\n\n## 2.0.1\n\n- A job holds 20K items.\n")
    project.write(
        "copies/index.yml", "- {url: 'https://example.org/kiln/CHANGELOG.md', file: notes.md, version: 2.0.3}"
    )
    assert project.run("accept", "kiln/limit", "--from", str(project.root / "copies")).exit_code == 0
    project.build()
    mirror = project.read("site/old/index.md")
    assert "The main facts were confirmed on Kiln 2.0.3, the latest that we know of." in mirror
    assert "not yet verified" not in mirror


def test_the_earlier_claim_stays_out_of_the_search(project):
    project.build()
    assert "Before that" in project.read("site/old/index.html")
    assert "Before that" not in project.read("site/search-index.json")
