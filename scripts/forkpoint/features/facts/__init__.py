"""Facts on a page: quotations, citations, and a page for each fact."""

from pathlib import Path

from forkpoint.catalog.releases import RELEASES
from forkpoint.features.facts import blocks, pages
from forkpoint.features.facts.blocks import lacks_value, unshown_facts
from forkpoint.site import citations
from forkpoint.site.feature import Feature, Signature
from forkpoint.site.render.fragments import NOTHING

FEATURE = Feature(
    Path(__file__).parent,
    always=True,
    data=[RELEASES],
    calls={
        "fact": Signature(citations.quotation, ("fact",), inline=True, is_prose=True),
        "value": Signature(citations.value, ("fact", "text"), optional=1, inline=True, fault=lacks_value),
        "cite": Signature(citations.citations, ("fact",), repeats=True, inline=True),
        "rests_on": Signature(lambda *_: NOTHING, ("fact",), repeats=True, inline=True, is_unseen=True),
        "versions": Signature(blocks.versions, ("fact",), repeats=True),
        "by_agent": Signature(citations.by_agent, ("fact",), repeats=True, is_prose=True),
        "facts": Signature(blocks.facts, ("agent",), optional=1),
    },
    warnings=unshown_facts,
    page_names=lambda catalog: [*pages.page_names(catalog), *blocks.page_names(catalog)],
    pages=lambda guide: [*pages.pages(guide), *blocks.pages(guide)],
)
