"""The search index: each page's words, the glossary and the synonyms. The browser does the ranking."""

import re
from collections import Counter
from typing import Any
from urllib.parse import quote, unquote, urljoin

from pydantic_core import to_json

from forkpoint.catalog.kinds import SingleFile
from forkpoint.catalog.models.fields import Many, Text
from forkpoint.catalog.models.glossary import TERMS
from forkpoint.catalog.pages import Call
from forkpoint.site.guide import BuiltPage, Guide
from forkpoint.site.render.fragments import plain
from forkpoint.site.workers import for_each_page

Synonyms = dict[Text, Many[Text]]


SYNONYMS = SingleFile("synonyms", Synonyms, exported=False)
"""For each word or phrase, the others that the search reads as it."""


SEARCH_INDEX = "search-index.json"

_ROUTINE_FROM = 3
"""A heading that so many pages have, such as Prevention, is part of their pattern and names no subject."""


def outputs(guide: Guide) -> dict[str, str]:
    """Another theme has a search of its own."""
    if not guide.site.has_our_theme:
        return {}
    names = [name for name, page in guide.published.items() if not _is_excluded(guide, page)]
    pages = for_each_page(lambda name: _page(guide, guide.published[name]), names)
    _mark_routine_sections(pages)
    written = {page["url"] for page in pages if page["sections"]}
    index = {
        "pages": [page | {"links": sorted(page["links"] & written)} for page in pages],
        "terms": _terms(guide),
        "agents": [{"id": name, "name": agent.name} for name, agent in guide.catalog.agents.items()],
        "synonyms": _synonyms(guide),
    }
    return {SEARCH_INDEX: to_json(index).decode()}


def _is_excluded(guide: Guide, page: BuiltPage) -> bool:
    authored = guide.docs.all_pages.get(page.name)
    return bool(authored and authored.meta.search and authored.meta.search.exclude)


def _page(guide: Guide, page: BuiltPage) -> dict[str, Any]:
    """A generated page is found by its title and description alone; the rest of it is boilerplate."""
    # Every command loads the features, and only a build should pay for loading the HTML parser.
    from forkpoint.features.search.sections import read_page

    authored, url = guide.pages.get(page.name), _address(page.url)
    agents = {name: agent.name for name, agent in guide.catalog.agents.items()}
    sections, links = ([], []) if page.is_generated else read_page(page.html, agents)
    within_site = (re.split("[?#]", link)[0] for link in links if "//" not in link)
    return {
        "url": url,
        "title": plain(page.title),
        "description": plain(page.description or ""),
        "keywords": page.keywords,
        "agents": authored.meta.agents if authored else [],
        "sections": [section._asdict() for section in sections],
        "links": {_address(urljoin(f"/{url}", link)[1:]) for link in within_site} - {url},
    }


def _mark_routine_sections(pages: list[dict[str, Any]]) -> None:
    """The section under a page's first heading is taken to be its answer, whatever it is called."""
    uses = Counter(section["heading"] for page in pages for section in page["sections"])
    for page in pages:
        for section in page["sections"][2:]:
            section["isRoutine"] = uses[section["heading"]] >= _ROUTINE_FROM


def _address(url: str) -> str:
    return quote(unquote(url))


def _terms(guide: Guide) -> list[dict[str, Any]]:
    glossary = guide.published.get(guide.home("glossary") or "")
    if not glossary or _is_excluded(guide, glossary) or Call("glossary", ()) not in glossary.calls.values():
        return []
    return [
        {
            "url": f"{_address(glossary.url)}#{anchor}",
            "title": f"{plain(glossary.title)} › {plain(term.name)}",
            "names": [term.name, *term.also],
            "definition": plain(term.definition),
        }
        for anchor, term in guide.catalog[TERMS].items()
    ]


def _synonyms(guide: Guide) -> list[tuple[str, list[str]]]:
    """A term's other spellings count too, except those that `synonyms.yml` gives a meaning."""
    given = guide.catalog[SYNONYMS] or {}
    taken = {phrase.casefold() for phrases in given.values() for phrase in phrases}
    spellings = [
        (term.name, [phrase for phrase in term.also if phrase.casefold() not in taken])
        for term in guide.catalog[TERMS].values()
    ]
    return [*spellings, *given.items()]
