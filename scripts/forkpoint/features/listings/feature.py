"""What this feature adds to a project."""

from pathlib import Path

from forkpoint.features.listings.blocks import include, pages
from forkpoint.features.listings.download import download
from forkpoint.features.listings.lint import unknown_agents
from forkpoint.site.feature import Feature, Signature

FEATURE = Feature(
    Path(__file__).parent,
    always=True,
    warnings=unknown_agents,
    calls={
        "pages": Signature(pages, ("folder",)),
        "include": Signature(include, ("file",)),
        "download": Signature(download, ("file",), repeats=True),
    },
)
