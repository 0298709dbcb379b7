"""What this feature adds to a project."""

from pathlib import Path

from forkpoint.features.table import compare
from forkpoint.features.table.lint import table_problems
from forkpoint.features.table.model import ACTIONS, SURVIVAL
from forkpoint.features.table.survives import survives
from forkpoint.site.feature import Feature, Signature

FEATURE = Feature(
    Path(__file__).parent,
    data=[ACTIONS, SURVIVAL],
    lint=table_problems,
    calls={
        "line": Signature(compare.line, ("action", "agent")),
        "action": Signature(compare.action, ("action",)),
        "compare": Signature(compare.compare, needs=ACTIONS),
        "survives": Signature(survives, ("action",), optional=1, needs=SURVIVAL),
    },
)
