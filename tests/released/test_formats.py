"""Files that a released Forkpoint wrote still open, whole. Never regenerate the folders beside this file."""

import datetime
import json
import re
import shutil
from pathlib import Path

import pytest

from forkpoint.catalog.lock import LOCK, read_lock
from forkpoint.registry import load
from tests.support.project import Project


@pytest.fixture(params=["format-1", "format-2"])
def released(request, tmp_path):
    return Project(shutil.copytree(Path(__file__).with_name(request.param), tmp_path / "guide"))


def statuses(project, copies):
    report = project.run("check", "--from", str(project.root / copies), "--format", "json")
    return {fact["id"]: fact["status"] for fact in json.loads(report.stdout)["facts"]}


def test_the_data_opens(released):
    assert released.errors() == []
    assert load(released.root).results.results["cut"]["tool"]["2.1.40"].outcome == "resumes"


def from_copies(project, name="saved-copies"):
    return "--from", str(project.root / name)


def standing(project):
    return {name: (each.date, each.version) for name, each in read_lock(project.root).reviews.items()}


def unchanged(project):
    """The status of a passage in the copy that was reviewed. Format 1 kept too little to vouch for one."""
    return "review" if "p1:" in project.read(LOCK) else "ok"


def test_the_lock_keeps_its_reviews_and_still_sees_a_change(released):
    status = unchanged(released)
    assert set(standing(released).values()) == {(datetime.date(2026, 8, 22), "2.1.40")}
    assert set(statuses(released, "saved-copies").values()) == {status}
    assert statuses(released, "later-copies") == {
        "tool/resume": "review",  # An icon that the review did not record may have gone.
        "tool/undo": "review",
        "tool/upload-limit": "stale",
    }
    released.edit("saved-copies/manual.md", "`--split`", "`--Split`")
    assert statuses(released, "saved-copies")["tool/upload-limit"] == "review"


def test_accepting_one_fact_keeps_the_other_reviews(released):
    before = read_lock(released.root).reviews
    released.edit("saved-copies/index.yml", "2026-08-22", "2026-08-23")
    assert released.run("accept", "tool/undo", *from_copies(released)).exit_code == 0
    after = read_lock(released.root).reviews
    assert {fact_id for fact_id in before if before[fact_id] != after[fact_id]} == {"tool/undo"}
    released.edit("saved-copies/index.yml", "2026-08-23", "2026-08-22")
    assert statuses(released, "saved-copies") == dict.fromkeys(before, unchanged(released)) | {
        "tool/undo": "ok"
    }


@pytest.mark.parametrize("released", ["format-2"], indirect=True)
def test_an_upgrade_keeps_dates_and_renews_only_from_the_copies_that_were_reviewed(released):
    before, lock = standing(released), released.read(LOCK)
    assert "accept --upgrade" in released.run("check", *from_copies(released)).stdout
    assert released.run("accept", "--upgrade", *from_copies(released, "later-copies")).exit_code == 0
    assert released.read(LOCK) == lock
    assert statuses(released, "later-copies")["tool/upload-limit"] == "stale"

    released.run("accept", "--upgrade", *from_copies(released))
    assert ("p2:" in released.read(LOCK), standing(released)) == (False, before)
    assert "accept --upgrade" not in released.run("check", *from_copies(released)).stdout
    released.edit("saved-copies/manual.md", "# The Tinbarrow manual", "# The manual of Tinbarrow 1")
    assert set(statuses(released, "saved-copies").values()) == {"review"}


@pytest.mark.parametrize("released", ["format-2"], indirect=True)
def test_steps_runs_dates_and_names_still_count(released):
    released.build()
    home = released.read("site/index.md")
    assert "Note the share link" in home
    assert "Played with a scripted model in Tinbarrow 2.1.40" in home
    assert "2026-07-11" in released.read("site/changes/index.md")
    released.edit("decision_data/table.yml", "send --split", "send --cut")
    assert "--cut" in released.run("check", *from_copies(released)).output


@pytest.mark.parametrize("released", ["format-2"], indirect=True)
def test_the_site_keeps_its_export_addresses_and_feed_ids(released):
    released.build()
    now, then = (json.loads(released.read(path)) for path in ("site/catalog.json", "catalog.json"))
    assert {key: now[key] for key in then} == then
    files = released.files()
    ids = re.findall(r"<id>(.+)</id>", (files["feed.xml"] + files["feeds/tool.xml"]).decode())
    assert set(released.read("published.txt").split()) <= {*files, *ids}
