"""Cards played from start to end in the real programs, and what the site says of that."""

from pathlib import Path
from typing import TYPE_CHECKING

from forkpoint.probe.plays.blocks import played
from forkpoint.probe.plays.data import PLAYED, PLAYS
from forkpoint.probe.plays.scenarios import promises_that_no_run_can_check
from forkpoint.probe.plays.standing import card_runs
from forkpoint.site.feature import Feature, Signature

if TYPE_CHECKING:
    from forkpoint.check.checking import Checked


def _findings(checked: "Checked") -> None:
    from forkpoint.probe.plays.findings import check_cards  # No other command needs the checker's modules.

    check_cards(checked)


FEATURE = Feature(
    Path(__file__).parent,
    lint=promises_that_no_run_can_check,
    findings=_findings,
    card_runs=card_runs,
    data=[PLAYS, PLAYED],
    calls={"played": Signature(played, needs=PLAYS)},
)
