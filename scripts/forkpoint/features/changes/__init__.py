"""What changed from release to release, as a page and as Atom feeds."""

from pathlib import Path

from forkpoint.features.changes import blocks
from forkpoint.features.changes.feed import feeds
from forkpoint.features.changes.history import NOTES, shared_releases
from forkpoint.site.feature import Feature, Signature

FEATURE = Feature(
    Path(__file__).parent,
    always=True,
    data=[NOTES],
    calls={
        "changes": Signature(blocks.changes, assets=("changes.css", "changes.js")),
        "stale_advice": Signature(blocks.stale_advice, assets=("changes.css",)),
    },
    lint=shared_releases,
    outputs=feeds,
)
