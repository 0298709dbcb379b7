"""What `forkpoint check` reports of the cards."""

from collections.abc import Iterator

from forkpoint.catalog.catalog import Catalog
from forkpoint.check.findings import Finding
from forkpoint.features.plays.standing import card_standings


def card_findings(catalog: Catalog) -> Iterator[tuple[str, Finding]]:
    """Each with the agent whose card it is."""
    for own in card_standings(catalog):
        card, place = f"The card '{own.action}'", catalog.place("table", own.action, "agents", own.agent)
        command = f"run 'forkpoint play {own.action} --at {own.agent}'."
        if own.state == "broken":
            message = f"{card} failed on {own.release}. {' '.join(own.faults)} Correct it, and {command}"
            yield own.agent, Finding("card-broken", "stale", message, place)
        elif own.state != "worked":
            why = (
                f"was edited after it was played on {own.release}"
                if own.release
                else "was never played in full"
            )
            yield own.agent, Finding("card-unplayed", "review", f"{card} {why}. To play it, {command}", place)
