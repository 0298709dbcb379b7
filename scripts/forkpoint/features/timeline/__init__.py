"""Timelines: what becomes of input, by when it is typed."""

from pathlib import Path

from forkpoint.features.timeline.blocks import timeline
from forkpoint.features.timeline.data import TIMELINES
from forkpoint.site.feature import Feature, Signature

FEATURE = Feature(
    Path(__file__).parent,
    data=[TIMELINES],
    calls={"timeline": Signature(timeline, ("timeline",), assets=("timeline.css",))},
)
