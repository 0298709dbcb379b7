"""The search index: the text of each built page, by section. `rank.js` ranks it in the browser."""

import re
from html import unescape
from typing import Any

from pydantic_core import to_json

from forkpoint.catalog.catalog import Catalog
from forkpoint.features.glossary.model import TERMS
from forkpoint.features.search.model import SYNONYMS
from forkpoint.site.guide import Guide, PublishedPage
from forkpoint.site.render.fragments import plain

SEARCH_INDEX = "search-index.json"

_SECTION = re.compile(r'<h2 id="([^"]*)"[^>]*>(.*?)</h2>', re.DOTALL)
# Citations, permanent links, superseded claims and the flow's repeated cards would only add noise.
_NOISE = re.compile(
    r'<(?:(small|nav|form|script|h1)\b.*?</\1>|a class="headerlink".*?</a>'
    r'|div class="versions".*?</div>|div class="flow".*)',
    re.DOTALL,
)
_INLINE_TAG = re.compile(r"</?(?:a|code|em|span|strong)\b[^>]*>")
_TAG = re.compile(r"<[^>]*>")


def outputs(guide: Guide) -> dict[str, str]:
    """Another theme has a search of its own."""
    if not guide.site.has_our_theme:
        return {}
    return {
        SEARCH_INDEX: search_index(guide.catalog, list(map(search_entry, guide.published.values()))).decode()
    }


def search_index(catalog: Catalog, entries: list[dict[str, Any]]) -> bytes:
    """A phrase that is listed twice takes its later meaning, so `synonyms.yml` overrides the glossary."""
    spellings = [(term.name, term.also) for term in catalog[TERMS].values() if term.also]
    agents = [agent.name for agent in catalog.agents.values()]
    return to_json(
        {"pages": entries, "agents": agents, "synonyms": [*spellings, *(catalog[SYNONYMS] or {}).items()]}
    )


def search_entry(page: PublishedPage) -> dict[str, Any]:
    """A generated page is found by its title and description alone; the rest of it is boilerplate."""
    sections = []
    if not page.is_generated:
        parts = ["", "", *_SECTION.split(_NOISE.sub("", page.html))]
        sections = [[parts[n], _words(parts[n + 1]), _words(parts[n + 2])] for n in range(0, len(parts), 3)]
    return {
        "url": page.url,
        "title": plain(page.title),
        "description": plain(page.description or ""),
        "keywords": page.keywords,
        "sections": sections,
    }


def _words(html: str) -> str:
    return " ".join(unescape(_TAG.sub(" ", _INLINE_TAG.sub("", html))).split())
