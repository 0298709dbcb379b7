"""The Atom feeds, against the rules of RFC 4287 that lenient parsers let pass."""

import os
import re
import shutil
import subprocess
import sys
from urllib.parse import unquote

import feedparser
import lxml.html
from lxml import etree

from forkpoint.registry import load
from tests.support.project import FACT, REPOSITORY

TIMESTAMP = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ")
NOTES = """
    early: {date: 2026-12-01, title: Early, text: One., agents: loom}
    late: {date: 2026-12-01 23:30:00, title: "Q&A for <name>", text: Two.}
    quoted: {date: "2026-12-02", title: Quoted, text: Three.}
"""


def entries(project, name="feed.xml"):
    return feedparser.parse(project.read(f"site/{name}")).entries


def test_our_feeds_are_valid_atom(published):
    site = published()
    paths = [site.folder / "feed.xml", *site.folder.glob("feeds/*.xml")]
    assert {path.stem for path in paths} == {"feed", *load(REPOSITORY).agents}
    for path in paths:
        root = etree.parse(path).getroot()
        assert root.tag == "{http://www.w3.org/2005/Atom}feed"
        assert root.findtext("{*}author/{*}name")
        assert (
            root.find("{*}link[@rel='self']").get("href")
            == site.url + path.relative_to(site.folder).as_posix()
        )
        items = [root, *root.iterfind("{*}entry")]
        for item in items:
            assert [len(item.findall(f"{{*}}{name}")) for name in ("id", "title", "updated")] == [1, 1, 1]
            assert re.fullmatch(r"tag:[\w.]+,\d{4}:[\w./%-]+", item.findtext("{*}id"))
            assert TIMESTAMP.fullmatch(item.findtext("{*}updated"))
        assert len({item.findtext("{*}id") for item in items}) == len(items) > 1
        assert path.relative_to(site.folder).as_posix() in (site.folder / "index.html").read_text()


def assert_each_leads_to_itself(folder, url):
    """What the link points at holds the entry's change and its advice, and no filter can hide it."""
    listed = feedparser.parse(folder / "feed.xml").entries
    assert len({entry.link for entry in listed}) == len(listed) > 1
    for entry in listed:
        page, _, anchor = unquote(entry.link).removeprefix(url).partition("#")
        tree = lxml.html.fromstring((folder / page / "index.html").read_text("utf-8"))
        [target] = (
            tree.xpath("//*[@id=$id]/ancestor-or-self::div[1]", id=anchor) if anchor else tree.iter("main")
        )
        assert anchor.endswith(entry.id.rpartition("/")[2]) or ":note/" in entry.id
        assert not target.xpath("ancestor-or-self::*[@data-only]")
        rows = lxml.html.fromstring(entry.content[0].value).xpath("//dl/div")
        told = [row[1].text_content() for row in rows if row[0].text in ("After", "Change", "Our advice")]
        assert told and [words for words in told if words not in target.text_content()] == [], entry.id


def test_each_of_our_entries_leads_to_itself(published):
    assert_each_leads_to_itself(published().folder, published().url)


def test_an_entry_leads_to_itself_on_a_site_with_no_page_of_changes(project):
    (project.root / "docs/changes.md").unlink()
    project.write("decision_data/notes.yml", NOTES)
    fixes = (
        "[{release: '1.9', text: Fixed., advice: Update.}, {release: '1.9.5', text: Mended., advice: Wait.}]"
    )
    project.edit(FACT, "    value: 50000", f"    value: 50000\n    changes: {fixes}")
    project.build("--site-url", "https://example.org/")
    assert_each_leads_to_itself(project.root / "site", "https://example.org/")


def test_text_is_escaped_once(project):
    project.write("decision_data/notes.yml", NOTES)
    project.write("mkdocs.yml", project.read("mkdocs.yml") + "site_author: Docs & Co\n")
    project.build("--site-url", "https://example.org/a&b=2/")
    root = etree.parse(project.root / "site/feed.xml")
    assert root.findtext("{*}author/{*}name") == "Docs & Co"
    assert "Q&A for <name>" in [title.text for title in root.iterfind("{*}entry/{*}title")]
    assert root.find("{*}link[@rel='self']").get("href") == "https://example.org/a%26b%3D2/feed.xml"


def test_each_agent_s_feed_has_only_its_own_entries_newest_first(project):
    project.write("decision_data/notes.yml", NOTES)
    project.build()
    assert [e.title for e in entries(project, "feeds/loom.xml")] == ["Quoted", "Q&A for <name>", "Early"]
    assert [e.title for e in entries(project, "feeds/kiln.xml")][-1] == "Kiln 2.0.1: The size limit"


def test_rewording_and_moving_the_site_notify_nobody(project):
    project.build()
    [before] = entries(project)
    project.edit(FACT, "A job now holds", "One job takes")
    project.edit(FACT, "The size limit", "How much fits")
    project.build("--site-url", "https://example.net/")
    [after] = entries(project)
    assert (after.id, after.updated) == (before.id, before.updated)
    assert after.id == "tag:forkpoint.invalid,2027:kiln/limit/2.0.1"
    assert "One job takes" in after.content[0].value


def test_the_same_data_gives_the_same_bytes_in_any_zone_folder_or_day(project, tmp_path):
    project.write("decision_data/notes.yml", NOTES)
    other = type(project)(shutil.copytree(project.root, tmp_path / "elsewhere"))
    for path in other.root.rglob("*"):
        os.utime(path, (1e9, 1e9))
    for copy, zone, epoch in ((project, "UTC", "1800000000"), (other, "Asia/Tokyo", "1900000000")):
        environment = os.environ | {"TZ": zone, "SOURCE_DATE_EPOCH": epoch, "PYTHONHASHSEED": epoch}
        subprocess.run(
            [sys.executable, "-m", "forkpoint", "build"], cwd=copy.root, env=environment, check=True
        )
    assert project.files() == other.files()
    assert "<updated>2026-12-01T23:30:00Z</updated>" in other.read("site/feed.xml")
