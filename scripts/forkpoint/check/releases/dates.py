"""Keep the days on which npm says that releases were published in releases.yml."""

import datetime
from contextlib import suppress

from forkpoint import clients
from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.releases import RELEASES
from forkpoint.catalog.updating import in_release_order, update
from forkpoint.catalog.versions import clean_version, has_suffix

Dates = dict[str, datetime.datetime]
_HEADER = "# The day on which each release was published. `forkpoint releases` adds to it.\n"
_MOST_IN_A_DAY = 10
_NPM_SECONDS = 120


def ask_npm(catalog: Catalog, package: str) -> Dates:
    """Without previews. Raises NoAnswer if the registry gives no dates that can be trusted."""
    times, dates = clients.npm(["view", package, "time"], _NPM_SECONDS, catalog.root), {}
    for name, time in times.items() if isinstance(times, dict) else ():
        with suppress(TypeError, ValueError):  # A few keys are no release, such as `modified`.
            if not has_suffix(release := clean_version(name)):
                dates[release] = datetime.datetime.fromisoformat(time)
    if not dates:
        raise clients.NoAnswer(f"npm lists no dates for {package}")
    # Some mirrors give the day on which they copied a package.
    if len(dates) > _MOST_IN_A_DAY and len({moment.date() for moment in dates.values()}) == 1:
        raise clients.NoAnswer(f"npm gives one date to every release of {package}. Ask another registry")
    return dates


def record(catalog: Catalog, agent: str, found: Dates) -> int:
    """Add what is new, and say how much that was. A recorded date stays as it is."""
    added: set[str] = set()

    def with_found(recorded: dict[str, Dates] | None) -> object:
        known = (recorded or {}).get(agent, {})
        added.update(found.keys() - known.keys())
        return (recorded or {}) | {agent: in_release_order(found | known)} if added else None

    update(catalog, RELEASES, with_found, _HEADER, item_a_line=True)
    return len(added)
