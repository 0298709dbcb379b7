"""The search of our own theme."""

from pathlib import Path

from forkpoint.features.search.index import SYNONYMS, outputs
from forkpoint.site.feature import Feature

FEATURE = Feature(
    Path(__file__).parent,
    always=True,
    data=[SYNONYMS],
    outputs=outputs,
)
