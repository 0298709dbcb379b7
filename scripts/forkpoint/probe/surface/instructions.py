"""Gather what the guide tells readers to type or to set: in the table, the cards' steps and the pages."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.files import read_bytes
from forkpoint.catalog.pages import PageContents, Snippet
from forkpoint.catalog.problems import Place
from forkpoint.decide.models.steps import STEPS
from forkpoint.decide.models.table import ACTIONS

_CODE_SPAN = re.compile(r"`([^`]+)`")
# Not `trap`, `loses` and the like: they may name a command in order to warn of it.
_CELL_DIRECTIONS = ("keys", "how", "undo")


@dataclass(frozen=True)
class Instruction:
    text: str
    place: Place
    """That of its first line."""
    agents: Sequence[str]
    """It has to work in each. With none, it is for an agent that is not named."""
    lead_in: str = ""
    """The words before it, which name the file if it is a setting."""


def instructions(catalog: Catalog, pages: list[PageContents]) -> Iterator[Instruction]:
    yield from _in_table(catalog)
    yield from _in_steps(catalog)
    for page in pages:
        yield from (_in_snippet(catalog, page, snippet) for snippet in page.snippets)


def _in_table(catalog: Catalog) -> Iterator[Instruction]:
    for action_id, action in catalog[ACTIONS].items():
        for agent, cell in action.agents.items():
            path = ("table", action_id, "agents", agent)
            if cell.line:
                yield Instruction(cell.line, catalog.place(*path, "line"), [agent], cell.how or "")
            for key in _CELL_DIRECTIONS:
                for code in _CODE_SPAN.findall(getattr(cell, key) or ""):
                    yield Instruction(code, catalog.place(*path, key), [agent])


def _in_steps(catalog: Catalog) -> Iterator[Instruction]:
    for step_id, step in catalog[STEPS].items():
        agents = step.agents or list(catalog.agents)
        if step.line:
            yield Instruction(step.line, catalog.place("steps", step_id, "line"), agents, step.text or "")
        for code in _CODE_SPAN.findall(step.text or ""):
            yield Instruction(code, catalog.place("steps", step_id, "text"), step.agents)


def _in_snippet(catalog: Catalog, page: PageContents, snippet: Snippet) -> Instruction:
    """It is for the agents that its tab names, or else for those of its page."""
    labels = " ".join(snippet.tabs)
    agents = [agent for agent, about in catalog.agents.items() if about.name in labels] or page.agents
    if not snippet.included:
        return Instruction(snippet.text, Place(page.file, snippet.line), agents, snippet.lead_in)
    file = page.file.removesuffix(page.name) + snippet.included
    # `lint` reports a file that is missing.
    content = read_bytes(catalog.root / file, file) if (catalog.root / file).is_file() else b""
    return Instruction(content.decode("utf-8-sig", "replace"), Place(file), agents, snippet.lead_in)
