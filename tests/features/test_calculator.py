"""The calculator as it is built: its opening sums, its sources, and faults in its data."""

import json
import re

import pytest

from forkpoint.catalog.uses import uses
from forkpoint.registry import load
from tests.support.project import REPOSITORY

DATA = "decision_data/calculator.yml"


@pytest.fixture
def project(project):
    for name, value in {"in": 10, "out": 50, "read": 0.1, "write": 2}.items():
        project.write(
            f"decision_data/facts/kiln/{name}.yml",
            f"""
            title: The {name} rate
            statements:
              - seen: "2.0.1"
                recorded: 2026-12-01
                text: It is {{value}}.
                value: {value}
                evidence: [{{kind: changelog, release: "2.0.1", terms: [rate]}}]
            """,
        )
    project.write("docs/cost.md", "# Cost\n\n{{ calculator() }}\n")
    project.write(
        DATA,
        """
        models:
          big: {name: Big, input: kiln/in, output: kiln/out, read: kiln/read}
        caches:
          usual: {name: </script>, write: kiln/write}
        assumptions:
          {size: 200000, requests: 4, growth: 0, reply: 0, base: 0, summary: 10000, notes: 0,
           reread_compact: 0, reread_clear: 20000}
        """,
    )
    return project


def totals(project):
    return re.findall(
        r"^- ((?:Keep going|Compact|Clear): .*)", project.read("site/cost/index.md"), re.MULTILINE
    )


def test_the_opening_sums_come_from_the_facts(project):
    project.build()
    # Keep: 4 x 0.20. Compact: 0.20 + 0.50, then 0.20 and 3 x 0.01. Clear: 0.40, then 3 x 0.02.
    assert totals(project) == [
        "Keep going: $0.800. The baseline.",
        "Compact: $0.930. Does not pay back by request 4.",
        "Clear: $0.460. Pays back at request 3.",
    ]
    project.edit("decision_data/facts/kiln/read.yml", "value: 0.1", "value: 0.5")
    project.build()
    assert totals(project)[0] == "Keep going: $4.00. The baseline."


def test_without_prices_the_costs_are_relative(project):
    project.edit(DATA, "input: kiln/in, output: kiln/out, ", "")
    project.build()
    assert totals(project)[1].startswith("Compact: 116%.")


def test_the_browser_gets_the_very_formula_that_the_mirror_prints(project):
    project.build()
    bodies = re.findall(r"^\w+\(.*?\) = (.*)", project.read("site/cost/index.md"), re.MULTILINE)
    script = project.read("site/assets/forkpoint/calculator-formula.js")
    assert len(bodies) == 7
    assert all(body in script for body in bodies)


def test_a_stale_rate_is_marked_beside_the_result_and_in_the_table(project, tmp_path):
    report = tmp_path / "report.json"
    report.write_text(json.dumps({"facts": [{"id": "kiln/read", "status": "stale"}]}))
    project.build("--status", str(report))
    result, _, sources = project.read("site/cost/index.md").partition("## Prices")
    assert "This may be out of date" in result
    assert re.search(r"\| 0\.1× .* \*\*stale\*\*\) \|", sources)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("read: kiln/read", "read: loom/reset", "holds no plain number"),
        ("read: kiln/read", "read: kiln/reed", "kiln/read"),
        ("output: kiln/out, ", "", "Give both"),
        ("  usual: {name: </script>, write: kiln/write}", "  {}", "has no cache"),
        ("requests: 4", "requests: 0", "'requests'"),
        ("base: 0", "base: 300000", "'size' is below 'base'"),
    ],
)
def test_a_fault_is_named_with_its_file(project, old, new, message):
    project.edit(DATA, old, new)
    (error,) = project.errors()
    assert error.startswith(f"{DATA}:")
    assert message in error


def test_our_calculator_uses_every_price_and_multiplier():
    catalog = load(REPOSITORY)
    rates = {name for name, users in uses(catalog, []).items() if any(use.kind == "rate" for use in users)}
    prices = {
        name
        for name, fact in catalog.facts.items()
        if fact.current.value and re.search("/(price|cache-read|cache-write|long-prompt)-", name)
    }
    assert rates == prices


def test_a_long_prompt_can_raise_input_and_output_differently(project):
    long = "read: kiln/read, long: {over: kiln/out, factor: kiln/write, output_factor: kiln/in}"
    project.edit(DATA, "read: kiln/read", long)
    project.build()
    # Every prompt is long. Input costs twice 0.43, and the summary ten times 0.50.
    assert totals(project)[1].startswith("Compact: $5.86.")
