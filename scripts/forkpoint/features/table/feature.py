"""What this feature adds to a project."""

from pathlib import Path

from forkpoint.features.table import blocks, compare
from forkpoint.features.table.lint import table_problems
from forkpoint.features.table.model import ACTIONS, SURVIVAL
from forkpoint.features.table.safety import unwarned_commands
from forkpoint.features.table.step import STEPS
from forkpoint.features.table.step_list import ticks_css
from forkpoint.features.table.survives import survives
from forkpoint.site.feature import Feature, Signature

FEATURE = Feature(
    Path(__file__).parent,
    data=[ACTIONS, STEPS, SURVIVAL],
    lint=table_problems,
    page_lint=unwarned_commands,
    calls={
        "steps": Signature(blocks.steps, ("action", "agent"), optional=1, assets=("card.css", "ticks.css")),
        "step": Signature(blocks.step, ("step",), fault=blocks.step_fault),
        "step_warning": Signature(blocks.step_warning, ("step",)),
        "line": Signature(blocks.line, ("action", "agent")),
        "warning": Signature(blocks.warning, ("action", "agent"), optional=1),
        "prompt": Signature(blocks.prompt, ("action", "text"), fault=blocks.prompt_fault),
        "action": Signature(compare.action, ("action",)),
        "compare": Signature(compare.compare, needs=ACTIONS),
        "survives": Signature(survives, ("action",), optional=1, assets=("survives.css",), needs=SURVIVAL),
    },
    outputs=lambda guide: {"assets/forkpoint/ticks.css": ticks_css(guide)},
)
