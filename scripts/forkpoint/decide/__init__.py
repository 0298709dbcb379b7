"""The decision flow, the table, their cards and the skill.

`models` holds the data, `graph` and `cards` work out what follows from it, and the rest shows or checks that.
"""

from collections.abc import Iterator
from pathlib import Path

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.problems import Problem
from forkpoint.decide.blocks import card, compare, flow, skill
from forkpoint.decide.blocks.step_list import ticks_css
from forkpoint.decide.lint.flow import flow_problems
from forkpoint.decide.lint.safety import unwarned_commands
from forkpoint.decide.lint.table import table_problems
from forkpoint.decide.models.flow import FLOW
from forkpoint.decide.models.skill import SKILL
from forkpoint.decide.models.steps import STEPS
from forkpoint.decide.models.table import ACTIONS, SURVIVAL, THINGS
from forkpoint.decide.sheets import sheet_files, sheet_index
from forkpoint.site.feature import Feature, Signature
from forkpoint.site.guide import Guide
from forkpoint.site.outputs.assets import FOLDER


def _lint(catalog: Catalog) -> Iterator[Problem]:
    yield from table_problems(catalog)
    yield from flow_problems(catalog)


def _outputs(guide: Guide) -> dict[str, str]:
    nodes = {f"{FOLDER}/nodes.css": flow.flow_css(guide)} if guide.catalog[FLOW] else {}
    return {f"{FOLDER}/ticks.css": ticks_css(guide), **nodes, **skill.published(guide), **sheet_files(guide)}


_CARD = ("card.css", "ticks.css")

FEATURE = Feature(
    Path(__file__).parent,
    data=[ACTIONS, THINGS, STEPS, SURVIVAL, FLOW, SKILL],
    lint=_lint,
    page_lint=unwarned_commands,
    ids=flow.answer_ids,
    calls={
        "flow": Signature(flow.flow, assets=("flow.js", "flow.css", "nodes.css", *_CARD), needs=FLOW),
        "diagram": Signature(flow.diagram, assets=("diagram.css",), needs=FLOW),
        "answer": Signature(flow.answer, ("answer",), inline=True, needs=FLOW),
        "steps": Signature(card.steps, ("action", "agent"), optional=1, assets=_CARD),
        "step": Signature(card.step, ("step",), fault=card.step_fault),
        "step_warning": Signature(card.step_warning, ("step",)),
        "line": Signature(card.line, ("action", "agent"), optional=1),
        "warning": Signature(card.warning, ("action", "agent"), optional=1),
        "prompt": Signature(card.prompt, ("action", "text"), fault=card.prompt_fault),
        "action": Signature(compare.action, ("action",)),
        "compare": Signature(compare.compare, assets=("compare.css",), needs=ACTIONS),
        "survives": Signature(
            compare.survives, ("action",), optional=1, assets=("survives.css",), needs=SURVIVAL
        ),
        "skill": Signature(skill.skill),
        "short_rules": Signature(skill.short_rules),
    },
    outputs=_outputs,
    index=sheet_index,
)
