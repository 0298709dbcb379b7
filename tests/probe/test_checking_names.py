"""`forkpoint check` holds what the guide hands out against the committed listings."""

import json
import re

import pytest

from tests.support.project import FACT

KILN = "decision_data/surface/kiln.yml"
PAGE = "docs/guide/a.md"


@pytest.fixture
def guide(project):
    project.write(
        KILN,
        """
        release: "2.0.1"
        program: kiln
        settings_files: [kiln.json, kiln.toml]
        commands: [/wipe, /both]
        flags: [--keep, -k]
        subcommands: [kiln job, kiln job --last, kiln job stop, kiln log]
        settings: [heat, heat.most, env]
        """,
    )
    project.write(
        "decision_data/surface/loom.yml",
        "{release: 0.4.0, program: loom, commands: [/reset, /both], flags: [--fast], settings: [warp]}",
    )
    extensions = "[pymdownx.superfences, {pymdownx.tabbed: {alternate_style: true}}]"
    project.write("mkdocs.yml", f"{project.read('mkdocs.yml')}markdown_extensions: {extensions}\n")
    project.write("copies/index.yml", "- {url: 'https://example.org/kiln/CHANGELOG.md', file: notes.md}")
    project.write("copies/notes.md", "## 2.0.1\n\n- A job holds 20K items.\n")
    return project


def run(guide, command, *arguments):
    return guide.run(command, *arguments, "--from", str(guide.root / "copies"))


def report(guide):
    result = run(guide, "check", "--format", "json")
    assert result.exit_code != 2, result.output
    return json.loads(result.stdout)


def unlisted(guide):
    """Each finding's place, agent and name."""
    return [
        (f"{finding['file']}:{finding['line']}", agent["id"], re.search("'(.*?)'", finding["message"])[1])
        for agent in report(guide)["agents"]
        for finding in agent["findings"]
        if finding["kind"] == "name-unlisted"
    ]


def news(guide):
    return [re.search("`(.*)`", each["text"])[1] for each in report(guide)["agents"][0]["news"]]


def test_a_cell_whose_command_is_gone_fails_the_check_until_it_is_exempted(guide):
    assert unlisted(guide) == []
    guide.edit(KILN, "/wipe, ", "")
    assert unlisted(guide) == [("decision_data/table.yml:15", "kiln", "/wipe")]
    assert run(guide, "check").exit_code == 1
    guide.write("decision_data/unlisted.yml", "loom: {/wipe: It needs an account.}")
    assert len(unlisted(guide)) == 1
    guide.write("decision_data/unlisted.yml", "kiln: {/wipe: It needs an account.}")
    assert run(guide, "check").exit_code != 1


def test_an_exemption_needs_a_reason_and_is_noted_once_the_name_is_listed(guide):
    guide.write("decision_data/unlisted.yml", "kiln: {/wipe: ''}")
    assert guide.errors()[0].startswith("decision_data/unlisted.yml:1: ")
    guide.write("decision_data/unlisted.yml", "kiln: {/wipe: It needs an account.}")
    assert "Remove the exemption" in run(guide, "check").stdout


def test_directions_and_steps_are_read_but_traps_are_not(guide):
    guide.edit(
        "decision_data/table.yml", "kiln: {how: Carry on.}", "kiln: {how: Type `/go`., trap: No `/nap`.}"
    )
    guide.write("decision_data/steps.yml", "look:\n  title: Look\n  kind: command\n  line: /wipe all\n")
    guide.edit("decision_data/table.yml", "  summary: Change", "  procedure: [look, move]\n  summary: Change")
    guide.write("decision_data/steps.yml", guide.read("decision_data/steps.yml") + "move: {role: move}\n")
    assert unlisted(guide) == [
        ("decision_data/table.yml:6", "kiln", "/go"),
        ("decision_data/steps.yml:4", "loom", "/wipe"),
    ]


def test_a_block_is_for_its_tab_or_else_for_its_page(guide):
    guide.write(
        PAGE,
        """
        ---
        agents: [kiln, loom]
        ---
        # A

        Not `/prose`.

        === "Kiln"

            1. Type:

                ```text
                /wipe
                ```

        === "Loom"

            ```text
            /both
            /wipe
            ```

        ```text
        /reset
        ```
        """,
    )
    assert unlisted(guide) == [(f"{PAGE}:24", "kiln", "/reset"), (f"{PAGE}:20", "loom", "/wipe")]


def test_with_no_agent_named_a_command_has_to_exist_in_one(guide):
    guide.write(PAGE, "# A\n\n```\n/wipe\n/usr/bin/env\n/neither\n```\n")
    assert unlisted(guide) == [(f"{PAGE}:6", "kiln", "/neither"), (f"{PAGE}:6", "loom", "/neither")]


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("kiln --keep=all -k <job ID>", []),
        ("$ HEAT=1 kiln --fast", ["--fast"]),
        ("git log --oneline && kiln --gone | head --lines 2", ["--gone"]),
        ("kiln job --last --keep", ["kiln job --keep"]),
        ("kiln job start", ["kiln job start"]),
        ("kiln purge --all", ["kiln purge"]),
        ("kiln --keep everything 'use --force' -- --literal", []),
        ("kiln log --any", []),
        ("kiln --keep  # not --gone", []),
        ("Tell me what kiln --gone didn't do.", []),
    ],
)
def test_shell_lines(guide, line, names):
    guide.write(PAGE, f"# A\n\n```sh\n{line}\n```\n")
    assert unlisted(guide) == [(f"{PAGE}:4", "kiln", name) for name in names]


@pytest.mark.parametrize(
    ("file", "code", "found"),
    [
        ("~/.kiln/kiln.json", '{"heat": {"most": 1}, "env": {"MINE": "1"}}', []),
        ("kiln.json", '{\n  "heat": {\n    "least": 1\n  }\n}', [(8, "heat.least")]),
        ("kiln.json", '"glaze": {"thick": true},', [(6, "glaze")]),
        ("kiln.toml", "[heat]\nleast = 1", [(7, "heat.least")]),
        ("other-kiln.json", '{"glaze": 1}', []),
    ],
)
def test_settings(guide, file, code, found):
    guide.write(PAGE, f"---\n{{agents: kiln}}\n---\nAdd this to `{file}`.\n```\n{code}\n```\n")
    assert unlisted(guide) == [(f"{PAGE}:{line}", "kiln", name) for line, name in found]


def test_an_included_file_is_reported_at_its_own_line(guide):
    guide.write("docs/guide/rule.json", '{\n  "glaze": 1\n}')
    guide.write(PAGE, '# A\n\nMerge this into `kiln.json`.\n\n{{ include("guide/rule.json") }}\n')
    assert unlisted(guide) == [("docs/guide/rule.json:2", "kiln", "glaze")]


def test_new_names_with_a_watch_word_are_news_until_they_are_read(guide):
    guide.edit("decision_data/agents.yml", "  name: Kiln\n", "  name: Kiln\n  watch: [auto cool]\n")
    guide.edit(FACT, "statements:", "subjects: [auto_cool_off]\nstatements:")
    guide.write(
        KILN, guide.read(KILN) + "new:\n  idleAutoCool: 2.0.1\n  colour: 2.0.1\n  auto_cool_off: 2.0.1\n"
    )
    assert news(guide) == ["idleAutoCool"]
    run(guide, "accept", "--news")
    run(guide, "accept", "--through", "kiln@2.0.1")
    assert news(guide) == []
    guide.write(KILN, guide.read(KILN) + "  --autocool: 2.0.2\n  kiln autocool --quiet: 2.0.2\n")
    assert news(guide) == ["--autocool"]


def test_a_listing_confirms_no_fact(guide):
    with_listings = report(guide)["facts"]
    for file in (guide.root / "decision_data/surface").iterdir():
        file.unlink()
    assert report(guide)["facts"] == with_listings


def test_a_listing_of_no_agent_is_an_error(guide):
    (guide.root / KILN).rename(guide.root / "decision_data/surface/klin.yml")
    assert "Did you mean 'kiln'?" in guide.errors()[0]
