"""What this feature adds to a project."""

from pathlib import Path
from typing import TYPE_CHECKING

from forkpoint.features.plays.blocks import played
from forkpoint.features.plays.model import PLAYED, PLAYS
from forkpoint.site.feature import Feature, Signature

if TYPE_CHECKING:
    from forkpoint.check.checking import Checked


def _findings(checked: "Checked") -> None:
    from forkpoint.features.plays.findings import check_cards  # No other command needs the checker's modules.

    check_cards(checked)


FEATURE = Feature(
    Path(__file__).parent,
    findings=_findings,
    data=[PLAYS, PLAYED],
    calls={"played": Signature(played, needs=PLAYS)},
)
