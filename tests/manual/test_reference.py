"""The manual's tables say what the code does."""

import importlib
import json
import re
from operator import attrgetter

import click
import pytest

from forkpoint.cli import common, main
from forkpoint.registry import FEATURES
from tests.support.project import REPOSITORY

LIMITS = {
    "A data file, page or settings file": "catalog.files:MAX_FILE_BYTES",
    "The lock": "catalog.lock:MAX_LOCK_BYTES",
    "One range of releases in the lock": "catalog.release_runs:MAX_RUN",
    "YAML nesting": "catalog.yaml_file:MAX_DEPTH",
    "What a file's YAML aliases expand to": "catalog.yaml_file:MAX_ALIASED_BYTES",
    "Questions": "decide.models.flow:MAX_QUESTIONS",
    "Answers to one question": "decide.models.flow:MAX_ANSWERS",
    "Rules": "decide.models.flow:MAX_RULES",
    "Tick boxes": "decide.models.flow:MAX_TICKS",
    "The question graph of one agent": "decide.graph:MAX_STATES",
    "All fetching": "check.fetch.limits:Limits.run",
    "Connecting": "check.fetch.limits:Limits.connect",
    "One response's time": "check.fetch.limits:Limits.response",
    "One response after decompression, or one saved copy": "check.fetch.limits:Limits.size",
    "Attempts at one address": "check.fetch.limits:Limits.attempts",
    "`Retry-After`": "check.fetch.limits:Limits.retry_after",
    "Redirects": "check.fetch.limits:Limits.redirects",
    "Pages of GitHub releases": "check.releases.github:MAX_PAGES",
    "Pages of replies to a GitHub issue": "check.threads:MAX_PAGES",
    "Nesting in a Markdown source": "documents.dialects:MAX_NESTING",
    "Nesting in an HTML source": "documents.html:MAX_NESTING",
    "Asking npm or pip for the latest release": "check.releases.inquiry:REGISTRY_SECONDS",
    "Requests at once, to one host": "check.fetch.limits:Limits.per_host",
    "Requests at once, in all": "check.fetch.limits:Limits.in_flight",
    "Time between documents from one host": "check.fetch.limits:Limits.interval",
    "Headers of one response": "check.fetch.limits:Limits.headers",
    "Response time in a minute, added up, of a host with a quota": "check.fetch.limits:Limits.busy",
    "A Markdown report": "check.reports.markdown:MAX_CHARACTERS",
    "Waiting for another `accept`": "check.accepting.into_lock:WAIT_SECONDS",
    "One npm command": "probe.downloads:NPM_SECONDS",
    "One wait": "probe.inside.waiting:PATIENCE_SECONDS",
    "One run": "probe.sandbox:RUN_SECONDS",
    "An outcome": "probe.experiments.trial:MAX_OUTCOME_LENGTH",
}


def section(page, heading):
    text = (REPOSITORY / "docs/manual" / page).read_text("utf-8")
    return text.split(f"# {heading}\n")[1].partition("\n## ")[0]


def rows(text):
    """The cells of each table row, without the headers."""
    return [row.split(" | ") for row in re.findall(r"^\| (.+) \|$(?!\n\|-)", text, re.MULTILINE)]


def constant(name):
    module, _, attribute = name.partition(":")
    return attrgetter(attribute)(importlib.import_module(f"forkpoint.{module}"))


def test_limits():
    table = rows(section("limits.md", "Limits"))
    stated = {what: float(limit.split()[0].replace(",", "")) for _, what, limit, _ in table}
    assert stated == {what: constant(name) for what, name in LIMITS.items()}


@pytest.mark.parametrize("name", main.commands)
def test_options_and_their_choices(name):
    shared = rows(section("commands.md", "Shared options"))
    table = rows(section("commands.md", f"`forkpoint {name}`"))
    table += [(option, meaning) for option, commands, meaning in shared if f"`{name}`" in commands]
    stated = {re.search(r"--[\w-]+", option)[0]: meaning for option, meaning in table}
    assert len(stated) == len(table)
    real = {
        option: param for param in main.commands[name].params for option in param.opts if option[:2] == "--"
    }
    assert stated.keys() == real.keys()
    for option, param in real.items():
        if isinstance(param.type, click.Choice):
            assert all(f"`{choice}`" in stated[option] for choice in param.type.choices)


def test_exit_codes():
    real = {code for name, code in vars(common).items() if name.startswith("EXIT_")}
    assert {int(code) for code, _ in rows(section("commands.md", "Exit codes"))} == {0, *real}


def test_the_keys_of_catalog_json(project):
    project.write("decision_data/survives.yml", "items: {}\nmoves: {}")
    project.build()
    catalog = json.loads(project.files()["catalog.json"])
    table = rows(section("data.md", "The catalog as JSON"))
    stated = {key for keys, _ in table for key in re.findall(r"\w+", keys)}
    assert stated == {*catalog, *catalog["facts"]["kiln/limit"]} - {"title", "subjects", "statements"}


def test_every_call_is_described():
    page = (REPOSITORY / "docs/manual/pages.md").read_text("utf-8")
    assert [name for feature in FEATURES for name in feature.calls if f"`{name}(" not in page] == []
