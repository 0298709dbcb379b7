"""Blocks made from the project's other pages and files."""

from pathlib import Path

from forkpoint.features.listings.blocks import download, include, pages, unknown_agents
from forkpoint.site.feature import Feature, Signature

FEATURE = Feature(
    Path(__file__).parent,
    always=True,
    warnings=unknown_agents,
    calls={
        "pages": Signature(pages, ("folder",)),
        "include": Signature(include, ("file",)),
        "download": Signature(download, ("file",), repeats=True, assets=("download.js",)),
    },
)
