"""Faults that lie between values, where no single field is wrong."""

import os
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.files import DATA, listed
from forkpoint.catalog.models.facts import agent_of
from forkpoint.catalog.models.fields import FIGURE
from forkpoint.catalog.problems import Place, Problem, unknown
from forkpoint.catalog.versions import is_newer


def inconsistencies(catalog: Catalog, folders: list[Path]) -> Iterator[Problem]:
    yield from _passed_over(catalog.root, folders)
    yield from _statements_out_of_order(catalog)
    yield from _keys_needed_after_all(catalog)
    yield from _unfilled_figures(catalog)
    yield from _facts_without_an_agent(catalog)


def _passed_over(root: Path, folders: list[Path]) -> Iterator[Problem]:
    """What looks like data, and would not be read as one."""
    message = "Data must be in a file whose name ends in .yml. Rename this, or remove it."
    strays = [path for path in (root / DATA).glob("*.y*ml") if path.is_dir()]
    for folder in folders:
        strays += listed(folder, ".yml.txt", ".yaml.txt")
    for path in strays:
        yield Problem(Place(os.path.relpath(path, root)), message)


def _statements_out_of_order(catalog: Catalog) -> Iterator[Problem]:
    for fact_id, fact in catalog.facts.items():
        for index, (earlier, later) in enumerate(pairwise(fact.statements), start=1):
            if later.release and earlier.release and not is_newer(later.release, earlier.release):
                yield Problem(
                    catalog.place(f"facts/{fact_id}", "statements", index),
                    f"The statement for {later.release} follows the one for {earlier.release}. "
                    "List statements oldest first, one for each release.",
                )


def _keys_needed_after_all(catalog: Catalog) -> Iterator[Problem]:
    """A release and a date are optional, until a history, a changelog or a feed depends on them."""
    for fact_id, fact in catalog.facts.items():
        agent = catalog.agents.get(agent_of(fact_id))
        for index, statement in enumerate(fact.statements):
            place = catalog.place(f"facts/{fact_id}", "statements", index)
            if index and not statement.release:
                yield Problem(place, "A later statement needs its release. Add 'since' or 'seen'.")
            elif (
                statement is fact.current
                and not statement.release
                and fact.subjects
                and agent
                and agent.changelog
            ):
                message = (
                    "'subjects' are watched from a release on. Add 'seen', with one that this is true of."
                )
                yield Problem(place, message)
            is_change = statement.since or (index and not statement.refines)
            if not statement.recorded and (is_change or not all(each.recorded for each in statement.changes)):
                yield Problem(place, "'recorded' is missing. Add it: the day that dates its feed entry.")


def _unfilled_figures(catalog: Catalog) -> Iterator[Problem]:
    """A statement must not change when another fact does, so only its own value is filled in."""
    for fact_id in catalog.facts:
        yaml_file = catalog.yaml_files[f"facts/{fact_id}"]
        for path, text in yaml_file.scalars():
            if "{" not in text:
                continue
            marks = [figure[0] for figure in FIGURE.finditer(text) if figure[0][1:-1] in catalog.facts]
            if "{value}" in text and path[-1] in ("title", "conditions", "advice", "contradicts"):
                marks.append("{value}")
            for mark in marks:
                message = f"{mark} is not filled in here. Write the figure out."
                yield Problem(yaml_file.place(*path), message)


def _facts_without_an_agent(catalog: Catalog) -> Iterator[Problem]:
    ids = catalog.known.ids
    for fact_id in ids["fact"]:
        if "agent" in ids and agent_of(fact_id) not in ids["agent"]:
            message = unknown("agent", agent_of(fact_id), ids["agent"])
            message += " The folder must match a key of agents.yml."
            yield Problem(catalog.place(f"facts/{fact_id}"), message)
