"""The break-even calculator: when a move pays for itself."""

from pathlib import Path

from forkpoint.features.calculator.blocks import calculator
from forkpoint.features.calculator.data import CALCULATOR
from forkpoint.features.calculator.formula import as_javascript
from forkpoint.site.feature import Feature, Signature
from forkpoint.site.outputs.assets import FOLDER

FEATURE = Feature(
    Path(__file__).parent,
    data=[CALCULATOR],
    calls={"calculator": Signature(calculator, assets=("calculator.css", "calculator.js"))},
    outputs=lambda _: {f"{FOLDER}/calculator-formula.js": as_javascript()},
)
