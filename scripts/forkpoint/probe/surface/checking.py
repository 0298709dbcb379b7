"""Hold what the guide hands out against each agent's listing, and find the news in it.

A listing shows only that a name exists, so nothing here touches the status of a fact.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.pages import PageContents
from forkpoint.catalog.problems import Place
from forkpoint.catalog.surface import SURFACES, UNLISTED
from forkpoint.check.checking import Checked
from forkpoint.check.findings import Finding, News
from forkpoint.check.passages.view import text_digest
from forkpoint.check.sources import Sources
from forkpoint.probe.surface.instructions import Instruction, instructions
from forkpoint.probe.surface.names import Names, slash_command


@dataclass(frozen=True, order=True)
class NameUse:
    place: Place
    agent: str
    name: str


def check_names(checked: Checked) -> None:
    """Adds findings and news to the report's agents. One with no listing is left alone."""
    sources, catalog = checked.sources, checked.sources.catalog
    names = {agent: Names(surface) for agent, surface in catalog[SURFACES].items()}
    if not names:
        return
    unlisted = _unlisted_uses(catalog, checked.pages, names) if checked.is_whole_project else []
    for result in checked.report.agents:
        if result.id in names:
            result.news += _news(sources, result.id)
            if checked.is_whole_project:
                result.findings += _findings(catalog, result.id, unlisted)


def _unlisted_uses(catalog: Catalog, pages: list[PageContents], names: Mapping[str, Names]) -> list[NameUse]:
    uses = (use for instruction in instructions(catalog, pages) for use in _uses(catalog, instruction, names))
    return sorted({use for use in uses if use.name not in names[use.agent].listed})


def _uses(catalog: Catalog, instruction: Instruction, names: Mapping[str, Names]) -> Iterator[NameUse]:
    file, first = instruction.place.file, instruction.place.line
    meant = [agent for agent in instruction.agents or catalog.agents if agent in names]
    lines = instruction.text.split("\n")
    for number, line in enumerate(lines, first):
        # A shell command names its own program, whatever page it is on.
        for agent in names:
            yield from (
                NameUse(Place(file, number), agent, name) for name in names[agent].in_shell_line(line)
            )
        if command := slash_command(line):
            agents = meant if instruction.agents else _if_all_lack(catalog, command, names)
            yield from (NameUse(Place(file, number), agent, command) for agent in agents)
    for agent in meant:
        for name in names[agent].in_settings(instruction.text, instruction.lead_in):
            if instruction.agents or _if_all_lack(catalog, name, names):
                key = re.compile(rf"\b{re.escape(name.rpartition('.')[2])}\b")
                number = next((number for number, line in enumerate(lines, first) if key.search(line)), first)
                yield NameUse(Place(file, number), agent, name)


def _if_all_lack(catalog: Catalog, name: str, names: Mapping[str, Names]) -> list[str]:
    """Where the guide does not say which agent it means, a name is wrong only if no agent can have it."""
    exempt = catalog[UNLISTED] or {}
    for agent in catalog.agents:
        if agent not in names or name in names[agent].listed or name in exempt.get(agent, ()):
            return []
    return list(names)


def _findings(catalog: Catalog, agent: str, unlisted: list[NameUse]) -> Iterator[Finding]:
    release = f"{catalog.agents[agent].name} {catalog[SURFACES][agent].release}"
    exempt = (catalog[UNLISTED] or {}).get(agent, {})
    for use in unlisted:
        if use.agent == agent and use.name not in exempt:
            message = (
                f"{release} does not list '{use.name}'. Correct it or, if it is hidden and works, "
                f"give the reason in {UNLISTED.path}."
            )
            yield Finding("name-unlisted", "stale", message, use.place)
    for name in sorted(exempt.keys() & catalog[SURFACES][agent].names):
        message = f"{release} lists '{name}'. Remove the exemption, which would hide its removal."
        yield Finding("exemption-needless", "ok", message, catalog.place("unlisted", agent, name))


def _news(sources: Sources, agent: str) -> Iterator[News]:
    """New names that hold a `watch` word, that are no fact's subject, and that nobody has read."""
    catalog = sources.catalog
    file = catalog.place(f"surface/{agent}").file
    watched = [_letters(word) for word in catalog.agents[agent].watch]
    covered = {subject for fact in sources.facts_of[agent] for subject in catalog.facts[fact].subjects}
    for name, release in catalog[SURFACES][agent].new.items():
        digest = text_digest(f"{release} {name}")
        is_known = name in covered or digest in sources.lock.pages.get(file, ())
        own_name = _letters(name.split()[-1])  # A new flag is no news for being on `tool resume`.
        if not is_known and any(word and word in own_name for word in watched):
            yield News(f"{release} lists `{name}`, which an earlier release did not.", digest, file)


def _letters(text: str) -> str:
    """Names join their words in many ways: `autoCompact`, `auto_compact`, `--autocompact`."""
    return re.sub(r"[\W_]", "", text.casefold())
