"""What changed from release to release, as a page and as Atom feeds."""

from pathlib import Path

from forkpoint.features.changes import blocks, stale_advice
from forkpoint.features.changes.feed import feeds
from forkpoint.features.changes.history import NOTES, shared_releases
from forkpoint.site.feature import Feature, Signature

FEATURE = Feature(
    Path(__file__).parent,
    always=True,
    data=[NOTES],
    calls={
        "changes": Signature(blocks.changes, assets=("changes.css", "changes.js")),
        "stale_advice": Signature(stale_advice.stale_advice, assets=("changes.css", "overflow.js")),
    },
    lint=shared_releases,
    page_names=lambda catalog: [*blocks.page_names(catalog), *stale_advice.page_names(catalog)],
    pages=lambda guide: [*blocks.pages(guide), *stale_advice.pages(guide)],
    outputs=feeds,
)
