"""Keep the days on which npm says that releases were published in releases.yml."""

import datetime
from contextlib import suppress

import yaml

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.files import write_atomically
from forkpoint.catalog.releases import RELEASES
from forkpoint.catalog.versions import clean_version, is_prerelease, version_key
from forkpoint.probe.inside.waiting import Inconclusive
from forkpoint.probe.releases import publication_times

Dates = dict[str, datetime.date]

_HEADER = (
    "# The day on which each release was published. `forkpoint releases` adds to it, and keeps no comments.\n"
)
_MOST_IN_A_DAY = 10


def ask_npm(package: str) -> Dates:
    """Without previews. Raises Inconclusive if the registry gives no dates that can be trusted."""
    dates = {}
    for name, time in publication_times(package).items():
        with suppress(TypeError, ValueError):
            if not is_prerelease(release := clean_version(name)):
                dates[release] = datetime.datetime.fromisoformat(time).date()
    if not dates:
        raise Inconclusive(f"npm lists no dates for {package}.")
    # Some mirrors give the day on which they copied a package.
    if len(dates) > _MOST_IN_A_DAY and len(set(dates.values())) == 1:
        raise Inconclusive(f"npm gives one date to every release of {package}. Ask another registry.")
    return dates


def record(catalog: Catalog, found: dict[str, Dates]) -> dict[str, int]:
    """Add what is new, and say how much that was for each agent. A recorded date stays as it is."""
    recorded = {
        agent: {release: moment.date() for release, moment in dates.items()}
        for agent, dates in (catalog[RELEASES] or {}).items()
    }
    added = {agent: len(dates.keys() - recorded.get(agent, {})) for agent, dates in found.items()}
    if any(added.values()):
        merged = recorded | {agent: dates | recorded.get(agent, {}) for agent, dates in found.items()}
        ordered = {
            agent: {release: dates[release] for release in sorted(dates, key=version_key)}
            for agent, dates in merged.items()
        }
        file = catalog.documents[RELEASES.name].file if catalog.has(RELEASES) else RELEASES.path
        text = _HEADER + yaml.safe_dump(ordered, sort_keys=False, allow_unicode=True)
        write_atomically(catalog.root / file, text.encode())
    return added
