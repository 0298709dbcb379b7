"""The search index: each page's words, the glossary and the synonyms. The browser does the ranking."""

from typing import Any
from urllib.parse import quote, unquote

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


def outputs(guide: Guide) -> dict[str, str]:
    """Another theme has a search of its own."""
    if not guide.site.has_our_theme:
        return {}
    names = [name for name, page in guide.published.items() if not _is_excluded(guide, page)]
    index = {
        "pages": for_each_page(lambda name: _page(guide, guide.published[name]), names),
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
    from forkpoint.features.search.sections import sections

    authored = guide.pages.get(page.name)
    return {
        "url": _address(page),
        "title": plain(page.title),
        "description": plain(page.description or ""),
        "keywords": page.keywords,
        "agents": authored.meta.agents if authored else [],
        "sections": [] if page.is_generated else sections(page.html),
    }


def _address(page: BuiltPage) -> str:
    return quote(unquote(page.url))


def _terms(guide: Guide) -> list[dict[str, Any]]:
    glossary = guide.published.get(guide.home("glossary") or "")
    if not glossary or _is_excluded(guide, glossary) or Call("glossary", ()) not in glossary.calls.values():
        return []
    return [
        {
            "url": f"{_address(glossary)}#{anchor}",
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
