"""What `forkpoint check` reports of the cards."""

from forkpoint.catalog.problems import Place
from forkpoint.check.checking import Checked
from forkpoint.check.findings import Finding
from forkpoint.probe.plays.standing import card_standings
from forkpoint.site.feature import CardRun


def check_cards(checked: Checked) -> None:
    """Add a finding to its agent for each card that is not known to work."""
    catalog, agents = checked.sources.catalog, {agent.id: agent for agent in checked.report.agents}
    for own in card_standings(catalog) if checked.is_whole_project else ():
        if own.state != "worked":
            place = catalog.place("table", own.action, "agents", own.agent)
            agents[own.agent].findings.append(_finding(own, place))


def _finding(own: CardRun, place: Place) -> Finding:
    card, command = f"The card '{own.action}'", f"'forkpoint play {own.action} --at {own.agent}'"
    if own.state == "broken":
        message = f"{card} failed on {own.release}. {' '.join(own.faults)} Correct it, and run {command}."
        return Finding("card-broken", "stale", message, place)
    why = f"was edited after it was played on {own.release}" if own.release else "was never played in full"
    cause = frozenset([f"{own.agent}: a card {why}"])
    return Finding("card-unplayed", "review", f"{card} {why}. Run {command}.", place, causes=cause)
