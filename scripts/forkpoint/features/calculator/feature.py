"""What this feature adds to a project."""

from pathlib import Path

from forkpoint.features.calculator.blocks import calculator
from forkpoint.features.calculator.model import CALCULATOR
from forkpoint.site.feature import Feature, Signature

FEATURE = Feature(
    Path(__file__).parent,
    data=[CALCULATOR],
    calls={"calculator": Signature(calculator, assets=("calculator.css", "calculator.js"))},
)
