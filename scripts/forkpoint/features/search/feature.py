"""What this feature adds to a project."""

from pathlib import Path

from forkpoint.features.search.index import outputs
from forkpoint.features.search.model import SYNONYMS
from forkpoint.site.feature import Feature

FEATURE = Feature(
    Path(__file__).parent,
    always=True,
    data=[SYNONYMS],
    outputs=outputs,
)
