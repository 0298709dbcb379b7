"""What this feature adds to a project."""

from pathlib import Path

from forkpoint.features.flow import blocks
from forkpoint.features.flow.diagram import diagram
from forkpoint.features.flow.lint import flow_problems
from forkpoint.features.flow.model import FLOW
from forkpoint.site.feature import Feature, Signature

FEATURE = Feature(
    Path(__file__).parent,
    data=[FLOW],
    lint=flow_problems,
    ids=blocks.answer_ids,
    calls={
        "flow": Signature(
            blocks.flow, assets=("flow.js", "card.css", "flow.css", "ticks.css", "nodes.css"), needs=FLOW
        ),
        "diagram": Signature(diagram, assets=("diagram.css",), needs=FLOW),
        "answer": Signature(blocks.answer, ("answer",), inline=True, needs=FLOW),
    },
    outputs=lambda guide: {"assets/forkpoint/nodes.css": blocks.flow_css(guide)},
)
