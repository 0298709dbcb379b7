"""What programs fetch: `catalog.json` and the sitemap."""

from typing import Any
from urllib.parse import unquote

from pydantic_core import to_json

from forkpoint.catalog.models.facts import agent_of
from forkpoint.site.guide import Guide
from forkpoint.site.render.addresses import fact_page, to_file, to_page
from forkpoint.site.standing_words import in_full

CATALOG_FORMAT = 1


def sitemap(guide: Guide) -> str:
    urls = "".join(
        f"<url><loc>{to_file(unquote(page.url)).html}</loc></url>\n" for page in guide.published.values()
    )
    namespace = "http://www.sitemaps.org/schemas/sitemap/0.9"
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="{namespace}">\n{urls}</urlset>\n'


def catalog_json(guide: Guide) -> str:
    catalog = guide.catalog
    data = {
        "format": CATALOG_FORMAT,
        "agents": catalog.agents,
        "facts": {fact_id: _fact(guide, fact_id) for fact_id in catalog.facts},
        **{kind.name: data for kind, data in catalog.data.items() if kind.exported},
        "experiments": catalog.experiments,
        "results": catalog.results.results,
    }
    return to_json(data, exclude_none=True).decode()


def _fact(guide: Guide, fact_id: str) -> dict[str, Any]:
    fact, standing = guide.catalog.facts[fact_id], guide.standings[fact_id]
    review = guide.lock.review(fact_id, fact)
    shown = vars(standing) | {"text": in_full(guide.standings, fact_id)}
    if not standing.inferred:
        del shown["inferred"]
    return {
        "agent": agent_of(fact_id),
        "url": to_page(fact_page(fact_id)).html,
        "claim": fact.current.claim,
        "checked": review and {"date": review.date, "version": review.version},
        "status": standing.status,
        "standing": shown,
        **dict(fact),
    }
