"""What changed and the feeds: which changes they hold, in what order and with what dates."""

import json

import feedparser
import pytest

from forkpoint.features.changes.history import changes_of
from forkpoint.registry import load
from tests.support.project import FACT, REPOSITORY

PAGE = "site/changes/index.md"
FIX = """    changes:
      - {release: "2.0.5", text: "Before 2.0.5, a full job was lost.", advice: Update.}
    advice: Split"""


def add_fact(project, name, since, recorded):
    statement = {"since": since, "recorded": recorded, "text": "It is so."}
    evidence = [{"kind": "changelog", "release": since, "terms": ["so"]}]
    fact = {"title": name, "statements": [statement | {"evidence": evidence}]}
    project.write(f"decision_data/facts/{name}.yml", json.dumps(fact))


def entries(project):
    project.build()
    return feedparser.parse(project.read("site/feed.xml")).entries


def keys(project):
    return [entry.id.rpartition(":")[2] for entry in entries(project)]


def test_changes_are_in_the_order_of_their_releases_whenever_they_were_recorded(project):
    add_fact(project, "kiln/old", "1.2", recorded="2027-01-02")
    add_fact(project, "kiln/new", "2.0.10", recorded="2026-01-01")
    add_fact(project, "loom/between", "0.3", recorded="2027-01-02")
    dates = {"kiln": {"1.0": "2025-01-01", "2.0.1": "2026-06-01"}, "loom": {"0.3": "2026-03-01"}}
    project.write("decision_data/releases.yml", json.dumps(dates))
    assert keys(project) == ["kiln/new/2.0.10", "kiln/limit/2.0.1", "loom/between/0.3", "kiln/old/1.2"]


def test_the_day_of_recording_is_never_shown_as_a_release_s_date(project):
    [entry] = entries(project)
    assert "published" not in entry
    assert "2026-12-01" not in project.read(PAGE)


def test_a_date_that_arrives_later_is_shown_and_notifies_nobody(project):
    [before] = entries(project)
    project.write("decision_data/releases.yml", "kiln: {2.0.1: 2026-06-01}")
    [after] = entries(project)
    assert (after.id, after.updated) == (before.id, before.updated)
    assert after.published == "2026-06-01T00:00:00Z"
    assert "Kiln 2.0.1 · 2026-06-01" in project.read(PAGE)


def test_a_change_whose_start_is_unknown_is_set_apart_and_has_no_date(project):
    project.edit(FACT, "since:", "seen:")
    add_fact(project, "kiln/exact", "1.2", recorded="2027-01-02")
    project.write("decision_data/releases.yml", "kiln: {1.2: 2026-01-01, 2.0.1: 2026-06-01}")
    noticed, exact = entries(project)
    assert noticed.title == "Kiln 2.0.1 or earlier: The size limit"
    assert noticed.id.endswith(":kiln/limit/2.0.1")
    assert "published" not in noticed and "published" in exact
    notice = "You may have this already"
    assert notice in noticed.content[0].value and notice not in exact.content[0].value
    released, apart = project.read(PAGE).split(f"## {notice}")
    assert "Kiln 1.2 · 2026-01-01" in released and "The size limit" not in released
    assert "Kiln 2.0.1 or earlier" in apart
    assert "2026-06-01" not in apart
    assert "Seen in 2.0.1\n" in project.read("site/facts/kiln/limit/index.md")


def test_a_minor_change_has_an_entry_and_travels_with_the_conditions(project):
    project.edit(FACT, "    advice: Split", FIX)
    assert keys(project) == ["kiln/limit/2.0.5", "kiln/limit/2.0.1"]
    assert "- **Change:** Before 2.0.5, a full job was lost.\n- **Our advice:** Update." in project.read(PAGE)
    assert "On the free plan. Before 2.0.5, a full job was lost." in project.read("site/guide/a/index.md")


def test_two_changes_cannot_share_a_feed_id(project):
    project.edit(FACT, "    advice: Split", FIX.replace("2.0.5", "2.0.1"))
    [error] = project.errors()
    assert error.startswith(f"{FACT}:15") and "another change in 2.0.1" in error


@pytest.mark.parametrize("refines", [True, False])
def test_only_an_overturned_statement_is_called_untrue(project, refines):
    project.edit(FACT, 'seen: "1.9"', 'since: "1.9"')
    project.edit(FACT, 'since: "2.0.1"', f'since: "2.0.1"\n    refines: {refines}')
    project.build()
    for output in (PAGE, "site/feed.xml", "site/facts/kiln/limit/index.md"):
        assert ("No longer true" in project.read(output)) != refines, output


def test_stale_advice_gives_the_release_that_ended_it(project):
    project.write("docs/stale.md", "# Stale\n\n{{ stale_advice() }}\n")
    project.build()
    wanted = "- **Stale since:** Kiln 2.0.1\n- **What holds now:** A job now holds 20,000"
    assert wanted in project.read("site/stale/index.md")
    assert "nothing on this for Loom" in project.read("site/stale/index.html")


def test_the_page_and_the_feeds_say_which_notes_were_not_read(project):
    dates = dict.fromkeys(["2.0.1", "2.0.2", "2.0.3", "2.0.4", "2.0.5"], "2026-06-01")
    project.write("decision_data/releases.yml", json.dumps({"kiln": dates}))
    lock = {"format": 1, "read": [{"releases": ["2.0.1", "2.0.4"], "facts": {"kiln/limit": []}}]}
    project.write("decision_data/evidence.lock", json.dumps(lock))
    project.build()
    unread = "changes there may be missing: 2.0.5, 2.0.2 to 2.0.3."
    assert unread in project.read(PAGE) and unread in project.read("site/feeds/kiln.xml")
    none_read = "Loom: we have not read its release notes"
    assert none_read in project.read(PAGE) and none_read in project.read("site/feeds/loom.xml")


def test_each_change_in_our_guide_has_advice_and_each_agent_has_changes():
    catalog = load(REPOSITORY)
    changes = [change for name, fact in catalog.facts.items() for change in changes_of(name, fact.statements)]
    assert [change.key for change in changes if not change.advice] == []
    assert {change.agents[0] for change in changes} == set(catalog.agents)
