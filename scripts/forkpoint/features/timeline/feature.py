"""What this feature adds to a project."""

from pathlib import Path

from forkpoint.features.timeline.blocks import timeline
from forkpoint.features.timeline.model import TIMELINES
from forkpoint.site.feature import Feature, Signature

FEATURE = Feature(
    Path(__file__).parent,
    data=[TIMELINES],
    calls={"timeline": Signature(timeline, ("timeline",), assets=("timeline.css",))},
)
