"""`forkpoint probe`, from its arguments to results.yml."""

import sys

import pytest

from tests.support.project import seen_by_git

FACT = """
    title: Memory
    statements:
      - {seen: 1.0.1, recorded: 2027-01-02, text: Kept., evidence: [{kind: experiment, name: memory}]}
      - since: 1.0.2
        recorded: 2027-01-02
        text: Gone.
        evidence:
          - {kind: experiment, name: memory, outcome: gone}
"""


def test_new_runs_only_what_has_no_result_on_the_latest_release(lab):
    assert len(lab.report("--new")[1]["results"]) == 1
    assert lab.report("--new") == (0, {"results": []})
    lab.publish({"1.0.3": "remembers"})
    assert [each["release"] for each in lab.report("--new")[1]["results"]] == ["1.0.3"]


def test_new_runs_an_edited_script_again(lab):
    script = "decision_data/experiments/memory.py"
    lab.report()
    lab.write(script, lab.read(script) + "# Edited\n")
    assert len(lab.report("--new")[1]["results"]) == 1
    assert lab.report("--new") == (0, {"results": []})


@pytest.mark.parametrize(("edited", "runs"), [("docs/hook.sh", 1), ("built/ages.json", 0)])
def test_new_watches_a_listed_file_but_not_a_listed_folder(lab, edited, runs):
    lab.write("docs/hook.sh", "echo one\n")
    lab.write("built/ages.json", "1\n")
    lab.experiment("memory", "return 'gone'", extra="files: [docs/hook.sh, built]")
    assert len(lab.report()[1]["results"]) == 1
    lab.write(edited, "2\n")
    assert len(lab.report("--new")[1]["results"]) == runs


def test_runs_the_latest_release_and_records_it(lab):
    result = {"experiment": "memory", "agent": "claude-code", "release": "1.0.2", "outcome": "gone"}
    assert lab.report() == (0, {"results": [result]})
    assert lab.recorded()["memory"]["claude-code"]["1.0.2"]["outcome"] == "gone"
    assert "OLD-TOPIC" in lab.read(".forkpoint/probe/memory/claude-code@1.0.2.log")


def test_at_picks_one_agent_and_release(lab):
    lab.edit("decision_data/experiments/memory.yml", "claude-code", "codex, claude-code")
    result = lab.probe("memory", "--at", "claude-code@v1.0.1")
    assert (result.exit_code, result.stdout) == (0, "memory on claude-code@1.0.1: kept. It is kept.\n")


def test_a_release_is_downloaded_once_and_then_needs_no_registry(lab):
    lab.probe("--at", "claude-code@1.0.1")
    lab.publish({})
    assert lab.probe("--at", "claude-code@1.0.1").exit_code == 0
    [download] = lab.npm_calls("")
    assert "--ignore-scripts" in download


def test_runs_at_once_share_a_download_and_lose_no_result(lab):
    names = ["first", "second", "third"]
    for name in names:
        lab.experiment(name, "return 'kept'")
    assert [process.wait(120) for process in [lab.spawn(name) for name in names]] == [0, 0, 0]
    assert list(lab.recorded()) == names
    assert len(lab.npm_calls("pack")) == 1


def test_a_broken_download_is_not_cached(lab):
    lab.publish({"1.0.2": "truncated"})
    assert lab.probe().exit_code == 3
    lab.publish({"1.0.2": "forgets"})
    assert lab.probe().exit_code == 0


def test_an_unreachable_registry_is_asked_once(lab):
    lab.experiment("other", "return 'kept'")
    lab.publish({})
    code, report = lab.report()
    assert code == 3
    assert ["ECONNREFUSED" in result["reason"] for result in report["results"]] == [True, True]
    assert len(lab.npm_calls("")) == 1


def test_a_release_that_does_not_exist_is_bad_usage(lab):
    result = lab.probe("--at", "claude-code@7.7.7")
    assert result.exit_code == 2
    assert "no release 7.7.7" in result.stderr


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("agent.wait(lambda: False, 'a miracle', 0.1)", "waiting for a miracle"),
        (
            "from forkpoint.probe.script import require\nrequire(False, 'it is so')",
            "control failed: it is so",
        ),
        ("print('noise')\n1 / 0", "decision_data/experiments/memory.py:3: ZeroDivisionError"),
        ("return None", "must return plain text"),
        ("return 'red \\x1b[31m'", "must return plain text"),
        ("raise SystemExit", "ended early"),
    ],
)
def test_a_run_that_could_not_tell_is_never_recorded(lab, body, reason):
    lab.experiment("memory", body)
    code, report = lab.report()
    [result] = report["results"]
    assert (code, result["outcome"], lab.recorded()) == (3, None, {})
    assert reason in result["reason"]


def test_an_agent_that_crashes_gives_no_outcome(lab):
    lab.publish({"1.0.2": "crashes"})
    result = lab.probe()
    assert result.exit_code == 3
    assert "could not tell. The agent exited." in result.stdout


def test_a_listed_project_file_can_be_planted_and_run(lab):
    lab.write("docs/hook.sh", "#!/bin/sh\necho from the hook\n")
    body = """
        import subprocess
        return subprocess.getoutput(str(agent.plant("~/hook", agent.files["docs/hook.sh"], executable=True)))
    """
    assert lab.outcome_of(body, extra="files: docs/hook.sh") == "from the hook"


def test_an_outcome_against_the_current_statement_is_stale(lab):
    lab.write("decision_data/facts/claude-code/memory.yml", FACT)
    lab.publish({"1.0.3": "remembers"})
    lab.experiment("untold", "1 / 0")
    result = lab.probe()
    assert result.exit_code == 1
    assert "facts/claude-code/memory.yml:8: stale: claude-code/memory expects 'gone'" in result.stdout
    assert lab.recorded()["memory"]["claude-code"]["1.0.3"]["outcome"] == "kept"


def test_releases_that_agree_with_their_own_statement_are_not_stale(lab):
    lab.write("decision_data/facts/claude-code/memory.yml", FACT)
    lab.write("decision_data/facts/codex/memory.yml", FACT.replace("outcome: gone", "outcome: other"))
    code, report = lab.report("--at", "claude-code@1.0.1", "--at", "claude-code@latest")
    assert (code, [result["outcome"] for result in report["results"]]) == (0, ["kept", "gone"])


def test_a_citation_without_an_outcome_expects_the_first_one_recorded(lab):
    lab.write("decision_data/facts/claude-code/memory.yml", FACT.replace(", outcome: gone", ""))
    assert lab.probe().exit_code == 0
    lab.publish({"1.0.3": "remembers"})
    code, report = lab.report()
    assert (code, report["stale"][0]["expected"]) == (1, "gone")


def test_bisect_finds_the_release_and_records_the_way_there(lab):
    releases = {f"1.0.{number}": "forgets" if number >= 10 else "remembers" for number in range(7, 13)}
    lab.publish(releases | {"1.0.10-beta.1": "crashes"})
    lab.edit("decision_data/experiments/memory.yml", "claude-code", "codex, claude-code")
    code, report = lab.report("memory", "--bisect", "1.0.7..1.0.12")
    [found] = report["bisect"]
    assert (code, found["changed_in"], found["before"]) == (
        0,
        "1.0.10",
        {"release": "1.0.9", "outcome": "kept"},
    )
    assert list(lab.recorded()["memory"]["claude-code"]) == ["1.0.7", "1.0.9", "1.0.10", "1.0.12"]


def test_bisect_names_no_release_when_a_neighbour_could_not_tell(lab):
    lab.publish({"1.0.1": "remembers", "1.0.2": "crashes", "1.0.3": "forgets"})
    result = lab.probe("memory", "--bisect", "1.0.1..1.0.3")
    assert result.exit_code == 3
    assert "in one of 1.0.2 or 1.0.3" in result.stdout


def test_bisect_needs_both_ends_to_be_releases(lab):
    result = lab.probe("memory", "--bisect", "1.0.1..1.0.99")
    assert result.exit_code == 2
    assert "does not list both" in result.stderr


def test_git_ignores_the_logs_and_downloads(lab):
    lab.probe()
    assert list((lab.root / ".forkpoint/probe").rglob("*.log"))
    assert seen_by_git(lab.root, ".forkpoint") == []


def test_without_its_extra_it_names_packages_that_are_on_pypi(lab, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyte", None)
    result = lab.probe()
    assert result.exit_code != 0
    assert result.stderr.rstrip().endswith("-m pip install pexpect pyte")
