"""The first starter, with its own settings and pages, still builds and keeps its addresses and feed ids."""

import re
import shutil
from pathlib import Path

from tests.support.project import Project

HERE = Path(__file__).parent


def test_it_builds_unchanged(tmp_path):
    for folder in ("format-1", "first-starter"):
        shutil.copytree(HERE / folder, tmp_path, dirs_exist_ok=True)
    project = Project(tmp_path)
    project.build()
    files = project.files()
    ids = re.findall(r"<id>(.+)</id>", (files["feed.xml"] + files["feeds/tool.xml"]).decode())
    assert set(project.read("published.txt").split()) <= {*files, *ids}
