"""What this feature adds to a project."""

from pathlib import Path

from forkpoint.features.changes import blocks
from forkpoint.features.changes.feed import feeds
from forkpoint.features.changes.lint import shared_releases
from forkpoint.features.changes.model import NOTES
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
