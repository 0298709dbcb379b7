"""The glossary, and the links to it from prose."""

from pathlib import Path

from forkpoint.catalog.models.glossary import TERMS
from forkpoint.features.glossary import blocks
from forkpoint.features.glossary.finder import shared_spellings, unshown_terms
from forkpoint.site.feature import Feature, Signature

FEATURE = Feature(
    Path(__file__).parent,
    data=[TERMS],
    lint=shared_spellings,
    warnings=unshown_terms,
    calls={
        "term": Signature(
            blocks.term,
            ("term", "text"),
            optional=1,
            inline=True,
            assets=("glossary.css", "tooltip.js"),
            fault=blocks.lacks_glossary,
        ),
        "glossary": Signature(blocks.glossary, assets=("glossary.css",)),
    },
    mentions=blocks.mentions,
    mirror_notes=blocks.definitions,
)
