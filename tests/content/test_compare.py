"""The decision table and the grid of what survives, as they are built."""

import json
from datetime import date

import lxml.html

from forkpoint.probe.plays.playing import record
from forkpoint.probe.plays.scenarios import scenarios
from forkpoint.registry import load

TABLE = "decision_data/table.yml"


def rows(project, page="compare"):
    table = lxml.html.parse(project.root / f"site/{page}/index.html").find(".//table")
    return [[" ".join(cell.text_content().split()).rstrip(":") for cell in row] for row in table.iter("tr")]


def test_a_row_is_made_from_what_any_action_has(project):
    project.build()
    assert rows(project) == [
        ["You want to", "Move", "Kiln", "Loom", "You lose"],
        ["Change nothing.", "Stay", "Carry on.", "Carry on.", ""],
        ["Empty the job.", "Reset", "/wipe", "/reset", "The job."],
    ]


def test_words_written_for_the_table_come_first(project):
    project.edit(
        TABLE, "  loses: The job.", "  loses: The job.\n  loses_in_brief: All\n  situation: Start again"
    )
    project.edit(TABLE, "line: /wipe", "line: /wipe\n      in_brief: Wipe it")
    project.build()
    assert rows(project)[2] == ["Start again", "Reset", "Wipe it", "/reset", "All"]


def test_a_loss_that_only_a_cell_names_is_given_for_that_agent(project):
    project.edit(TABLE, "  loses: The job.\n", "")
    project.edit(TABLE, "line: /wipe", "line: /wipe\n      loses: The logs.")
    project.build()
    assert rows(project)[2][-1] == "In Kiln: The logs."


def test_a_line_stays_whole_in_the_mirrors_table(project):
    project.edit(TABLE, "line: /reset", "line: reset `id` | tee")
    project.build()
    assert "| `` reset `id` \\| tee `` |" in project.read("site/compare/index.md")


def test_only_the_cell_whose_fact_is_in_doubt_says_so(project, tmp_path):
    report = tmp_path / "report.json"
    report.write_text(json.dumps({"facts": [{"id": "kiln/limit", "status": "stale"}]}))
    project.build("--status", str(report))
    assert rows(project)[2][2:4] == ["/wipe stale", "/reset"]


def test_only_the_cell_whose_card_failed_says_so(project):
    plays = (
        "promises: {reset: [{kept: files, lost: messages}]}\nmodel: [{says: [Take notes, Read the notes]}]"
    )
    project.write("decision_data/plays.yml", plays)
    catalog = load(project.root)
    for case in scenarios(catalog, "reset", "kiln"):
        record(catalog, case, "9.2", ("It lost the files.",), date(2027, 1, 2))
    project.build()
    assert rows(project)[2][2:4] == ["/wipe Failed when played in Kiln 9.2.", "/reset"]


def test_a_state_with_small_print_is_starred_and_one_with_no_evidence_is_unknown(project):
    fates = "kiln: {size: {state: kept, facts: kiln/limit}}, loom: {size: {state: lost, facts: loom/reset}}"
    items = "items: {size: Size, logs: Logs}"
    project.write("decision_data/survives.yml", f"{items}\nmoves: {{reset: {{{fates}}}}}\n")
    project.write("docs/left.md", "# Left\n\n{{ survives() }}\n")
    project.build()
    page = lxml.html.parse(project.root / "site/left/index.html")
    assert [state.text_content() for state in page.iterfind(".//td//summary/span[1]")] == [
        "Kept",
        "Lost",
        "Unknown",
        "Unknown",
    ]
    assert [state.text_content() for state in page.iterfind(".//span[@class='starred']")] == ["Kept"]
    assert "On the free plan." in rows(project, "left")[1][1]
