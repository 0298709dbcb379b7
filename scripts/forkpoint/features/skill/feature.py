"""What this feature adds to a project."""

from pathlib import Path

from forkpoint.features.skill import blocks
from forkpoint.features.skill.model import SKILL
from forkpoint.site.feature import Feature, Signature

FEATURE = Feature(
    Path(__file__).parent,
    data=[SKILL],
    calls={"skill": Signature(blocks.skill), "short_rules": Signature(blocks.short_rules)},
    outputs=blocks.published,
)
