"""The data reference and the JSON Schemas, made from the models."""

from pathlib import Path

from forkpoint.features.reference.blocks import reference, schemas, wording
from forkpoint.site.feature import Feature, Signature

FEATURE = Feature(
    Path(__file__).parent,
    always=True,
    calls={"reference": Signature(reference), "wording": Signature(wording)},
    outputs=schemas,
)
