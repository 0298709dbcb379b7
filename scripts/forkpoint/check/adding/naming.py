"""The id of a new fact, from what was typed."""

import re
from urllib.parse import urlsplit

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.models.facts import agent_of
from forkpoint.catalog.models.fields import clean_id
from forkpoint.catalog.problems import ForkpointError, harmless

_GITHUB = ("github.com", "raw.githubusercontent.com")


def new_fact_id(catalog: Catalog, typed: str, url: str) -> str:
    """`typed` is `product/name`, or a name alone. Raises ForkpointError unless the id is free."""
    try:
        parts = [clean_id(part) for part in typed.split("/", 1)]
    except ValueError as error:
        raise ForkpointError(harmless(f"{error} Write the whole id like tool/upload-limit.")) from None
    agent_id, name = parts if len(parts) == 2 else (_agent_at(catalog, url, typed), parts[0])
    if agent_id.startswith("__"):
        raise ForkpointError(f"A folder named like '{agent_id}' is not read. Leave out the underscores.")
    # Some file systems take names that differ only in their capitals for one.
    same_agent = (known for known in catalog.known.ids.get("agent", ()) if known.lower() == agent_id.lower())
    if agent_id not in catalog.agents:
        agent_id = next(same_agent, agent_id)
    fact_id = f"{agent_id}/{name}"
    for known in catalog.known.ids["fact"]:
        if known.lower() == fact_id.lower():
            raise ForkpointError(
                f"{catalog.place(f'facts/{known}')}: error: There is a fact '{known}' already. "
                f"Choose another id, or edit that file and run 'forkpoint accept {known}'."
            )
    return fact_id


def _agent_at(catalog: Catalog, url: str, name: str) -> str:
    """The product whose facts cite the same site, or the project's only one if it has no facts yet.

    Any other is named after the site.
    """
    site = _site_of(url)
    citing = {
        agent_of(fact_id)
        for fact_id, fact in catalog.facts.items()
        for evidence in fact.current.evidence
        if _site_of(getattr(evidence, "url", None) or "") == site
    }
    if len(citing) > 1:
        choices = " or ".join(f"{agent_id}/{name}" for agent_id in sorted(citing))
        raise ForkpointError(f"Several products' facts cite {site}. Put one in the id: {choices}.")
    if not catalog.facts and len(catalog.agents) == 1:
        return next(iter(catalog.agents))
    return citing.pop() if citing else site


def _site_of(url: str) -> str:
    """As an id: the host, or on GitHub the repository."""
    parts = urlsplit(url)
    host, folders = parts.hostname or "", parts.path.split("/")
    name = folders[2] if host in _GITHUB and folders[2:] else re.sub(r"^(www|docs)\.", "", host)
    return "-".join(re.findall(r"\w+(?:\.\w+)*", name.lower()))
