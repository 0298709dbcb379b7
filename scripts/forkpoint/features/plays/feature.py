"""What this feature adds to a project."""

from pathlib import Path

from forkpoint.features.plays.blocks import played
from forkpoint.features.plays.model import PLAYED, PLAYS
from forkpoint.site.feature import Feature, Signature

FEATURE = Feature(
    Path(__file__).parent, data=[PLAYS, PLAYED], calls={"played": Signature(played, needs=PLAYS)}
)
