"""A fact with only a claim, an address and terms, and a sentence that is tied to one."""

import json

import pytest

from forkpoint.catalog.lock import digest
from forkpoint.registry import load
from tests.support.project import Project

FACT = "decision_data/facts/mail/daily-limit.yml"
SHORT = """\
statements:
  - text: You can send 50 a day.
    evidence:
      - url: https://example.org/mail
        terms: 50 messages
"""
LATER = """\
  - {seen: "2.0", recorded: 2026-12-01, text: Now 60., evidence: [{url: "https://example.org/", terms: a}]}
"""
FACT_PAGE = "site/facts/mail/daily-limit/index.md"


@pytest.fixture
def site(tmp_path):
    site = Project(tmp_path)
    site.write("mkdocs.yml", "site_name: Mine\nplugins: [search, forkpoint]\n")
    site.write("docs/index.md", '# Mine\n\n{{ facts() }}\n\n{{ versions("mail/daily-limit") }}\n')
    site.write("decision_data/agents.yml", "mail: {name: Mail}")
    site.write(FACT, SHORT)
    return site


def accept(site):
    site.write("copies/mail.md", "# Mail\n\nSend up to 50 messages a day.\n")
    site.write("copies/index.yml", "- {url: 'https://example.org/mail', file: mail.md, date: 2026-12-01}")
    assert site.run("accept", "--new", "--from", str(site.root / "copies")).exit_code == 0


def test_what_is_left_out_is_worked_out(site):
    short = load(site.root).facts["mail/daily-limit"]
    site.edit(FACT, "- url", "- kind: docs\n        url")
    assert digest(load(site.root).facts["mail/daily-limit"].current) == digest(short.current)
    assert short.title == "Daily limit"


def test_no_release_is_spoken_of_for_a_product_that_has_none(site):
    site.build()
    assert "Standing:** Not yet verified.\n" in site.read(FACT_PAGE)
    accept(site)
    site.build()
    assert "Confirmed in the docs of Mail. That evidence dates from 2026-12-01.\n" in site.read(FACT_PAGE)
    assert "(Mail docs)" in site.read("site/index.md")
    assert "Confirmed for Mail." in site.read("site/index.md")
    assert "release" not in (site.read(FACT_PAGE) + site.read("site/index.md")).lower()
    assert (
        json.loads(site.read("site/catalog.json"))["facts"]["mail/daily-limit"]["standing"]["newest"] is None
    )


def test_a_product_that_has_releases_still_admits_an_unknown_one(site):
    site.write("decision_data/agents.yml", "mail: {name: Mail, changelog: 'https://example.org/log'}")
    accept(site)
    site.build()
    assert "(Mail docs, release unknown)" in site.read("site/index.md")


def test_a_history_can_grow_from_it(site):
    site.write(FACT, SHORT + LATER)
    site.build()
    assert "At first; changed by 2.0" in site.read(FACT_PAGE)
    assert "Now 60." in site.read("site/feed.xml")


@pytest.mark.parametrize(
    ("fact", "line", "message"),
    [
        (SHORT + LATER.replace('seen: "2.0", ', ""), 6, "Add 'since' or 'seen'"),
        (SHORT + LATER.replace("recorded: 2026-12-01, ", ""), 6, "'recorded' is missing"),
        (SHORT + "    since: 1.0\n", 2, "'recorded' is missing"),
        (SHORT + "    changes: [{release: 1.1, text: Fixed.}]\n", 2, "'recorded' is missing"),
        (SHORT + "    contradicts: There is no limit.\n", 2, "Add 'since' or 'seen'"),
        (SHORT + "subjects: quota\n", 2, "Add 'seen'"),
        (SHORT.replace("url: https://example.org/mail", "release: 1.0"), 4, "'kind' is missing"),
        (SHORT.replace("url: https://example.org/mail", "note: None."), 4, "'url' is missing"),
    ],
)
def test_a_key_is_asked_for_once_something_depends_on_it(site, fact, line, message):
    site.write("decision_data/agents.yml", "mail: {name: Mail, changelog: 'https://example.org/log'}")
    site.write(FACT, fact)
    [error] = site.errors()
    assert error.startswith(f"{FACT}:{line}: ")
    assert message in error


@pytest.mark.parametrize(("theme", "engine"), [("mkdocs", "mkdocs"), ("material", "zensical")])
def test_a_tie_leaves_the_page_and_its_mirror_as_they_were(site, monkeypatch, theme, engine):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "0")
    site.configure(f"theme: {theme}")
    page = "# Mine\n\nSend 50.<T> Or 40<T>, if\nyou like.<T>\n\n<P>- One<T>\n\n| A |\n|---|\n| 50<T> |\n"
    tie = '{{ rests_on("mail/daily-limit") }}'
    built = []
    for inline, alone in [("", ""), (f" {tie}", f"{tie}\n\n")]:
        site.write("docs/index.md", page.replace("<T>", inline).replace("<P>", alone))
        site.build("--engine", engine)
        built.append([site.read(f"site/index.{suffix}") for suffix in ("html", "md")])
    assert built[0] == built[1]
    assert site.run("lint", "--strict").exit_code == 0


def test_a_tie_to_no_fact_is_an_error(site):
    site.write("docs/index.md", '# Mine\n\nSend 50. {{ rests_on("mail/daily") }}\n')
    [error] = site.errors()
    assert error.startswith("docs/index.md:3: error: There is no fact 'mail/daily'.")
