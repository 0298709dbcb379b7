"""Files that a released Forkpoint wrote still open, whole. Never regenerate the folders beside this file."""

import json
import shutil
from pathlib import Path

import pytest

from forkpoint.features.registry import load
from tests.support.project import Project


@pytest.fixture(params=["format-1"])
def released(request, tmp_path):
    return Project(shutil.copytree(Path(__file__).with_name(request.param), tmp_path / "guide"))


def statuses(project, copies):
    report = project.run("check", "--from", str(project.root / copies), "--format", "json")
    return {fact["id"]: fact["status"] for fact in json.loads(report.stdout)["facts"]}


def test_the_data_opens(released):
    assert released.errors() == []
    assert load(released.root).results.results["cut"]["tool"]["2.1.40"].outcome == "resumes"


def test_the_lock_still_holds_and_still_sees_a_change(released):
    # A new line in each section makes the check compare the passages, not only the sections' hashes.
    manual = released.read("saved-copies/manual.md")
    released.write(
        "saved-copies/manual.md", manual.replace("\n## ", "\nHappy uploading!\n\n## ") + "\nGoodbye!\n"
    )
    assert set(statuses(released, "saved-copies").values()) == {"ok"}
    assert statuses(released, "later-copies")["tool/upload-limit"] == "stale"
