"""What this feature adds to a project."""

from pathlib import Path

from forkpoint.features.facts import blocks, citations
from forkpoint.features.facts.lint import unshown_facts
from forkpoint.features.facts.versions import versions
from forkpoint.site.feature import Feature, Signature

FEATURE = Feature(
    Path(__file__).parent,
    always=True,
    calls={
        "fact": Signature(citations.quotation, ("fact",), inline=True),
        "value": Signature(blocks.value, ("fact",), inline=True, fault=blocks.lacks_value),
        "cite": Signature(citations.citations, ("fact",), repeats=True, inline=True),
        "versions": Signature(versions, ("fact",), repeats=True),
        "by_agent": Signature(blocks.by_agent, ("fact",), repeats=True),
        "facts": Signature(blocks.facts, ("agent",), optional=1),
    },
    warnings=unshown_facts,
    page_names=blocks.page_names,
    pages=blocks.pages,
)
