"""What real releases did in each experiment."""

from pathlib import Path

from forkpoint.features.experiments import blocks
from forkpoint.site.feature import Feature, Signature

FEATURE = Feature(
    Path(__file__).parent,
    always=True,
    calls={
        "experiment": Signature(blocks.experiment, ("experiment",), assets=blocks.ASSETS),
        "experiments": Signature(blocks.experiments, assets=blocks.ASSETS),
    },
    page_names=blocks.page_names,
    pages=blocks.pages,
)
