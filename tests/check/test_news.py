"""What is new and no fact covers is reported, until it is read."""

import pytest

from tests.check.project import docs, notes

PAGE = """\
# Manual

## Commands

| Command | Job |
|---|---|
| `/upload [file]` | Sends up to 20 MB. |
| `/stop` | Stops. |

## Themes

| Name |
|---|
| Dark |
"""
FIRST = ("1.0.0", "Added compression")


@pytest.fixture
def guide(project, server):
    project.agent(changelog=server.serve("/log", notes(FIRST)), watch=["compression"])
    project.fact(docs(server.serve("/page", PAGE), "/upload"), subjects=["/upload"])
    project.accept("--new")
    return project


def news(project):
    return [each["text"] for each in project.check("--strict", exits=0)["agents"][0]["news"]]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("| `/stop`", "| `/pack` | Packs. |\n| `/stop`", ["New row: `/pack` | Packs."]),
        (
            "## Themes",
            "### Aliases\n\n## Limits\n\n## Themes",
            ["New heading: Aliases", "New heading: Limits"],
        ),
        ("`/stop` | Stops.", "`/stop [now]` | Halts.", []),
        ("| Dark |", "| Dark |\n| Light |\n\n### Fonts", []),
    ],
)
@pytest.mark.parametrize("reading", ["--news", "tool/limit"])
def test_new_rows_and_headings_near_a_passage(guide, server, old, new, expected, reading):
    server.serve("/page", PAGE.replace(old, new))
    assert news(guide) == expected
    shown = guide.accept(reading).stdout
    assert all(text in shown for text in expected)
    assert news(guide) == []


def test_a_new_fact_covers_its_own_row_and_clears_no_other(guide, server):
    url = server.serve(
        "/page", PAGE.replace("| `/stop`", "| `/pack` | Packs. |\n| `/zip` | Zips. |\n| `/stop`")
    )
    guide.fact(docs(url, "/pack"), name="pack")
    guide.accept("--new")
    assert news(guide) == ["New row: `/zip` | Zips."]


@pytest.mark.parametrize("reading", [["--news"], ["--through", "tool@1.1.0"]])
def test_an_entry_with_a_watch_word(guide, server, reading):
    server.serve("/log", notes(("1.1.0", "Compression is faster", "New colours"), FIRST))
    guide.accept("tool/limit")
    assert news(guide) == ["Compression is faster"]
    assert "Compression is faster" in guide.accept(*reading).stdout
    assert news(guide) == []


def test_an_entry_that_touches_a_fact_is_not_news_as_well(guide, server):
    server.serve("/log", notes(("1.1.0", "Added compression to /upload"), FIRST))
    assert guide.check()["agents"][0]["news"] == []
    guide.accept("tool/limit")
    assert news(guide) == []
