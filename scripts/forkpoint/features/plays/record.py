"""Keep the last run of each case in played.yml."""

from collections.abc import Collection
from datetime import date
from typing import Any

import yaml
from filelock import FileLock

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.document import parse
from forkpoint.catalog.files import read_bytes, work_folder, write_atomically
from forkpoint.catalog.validation import validate
from forkpoint.catalog.versions import is_newer
from forkpoint.features.plays.cases import Case, cases
from forkpoint.features.plays.model import PLAYED, Played, Run

_HEADER = "# Written by `forkpoint play`: action, then agent, then case.\n"


def record(catalog: Catalog, case: Case, release: str, faults: Collection[str], today: date) -> None:
    """A run on a release before the recorded one changes nothing. Cases that are gone are dropped."""
    file = catalog.documents[PLAYED.name].file if catalog.has(PLAYED) else PLAYED.path
    path = catalog.root / file
    with FileLock(work_folder(catalog.root) / "played.lock"):
        # As the file is now: another run may have added to it since the project was loaded.
        cards = validate(parse(read_bytes(path, file), file), Played).cards if path.exists() else {}
        runs = cards.setdefault(case.action, {}).get(case.agent, {})
        if case.name in runs and is_newer(runs[case.name].release, release):
            return
        run = {"release": release, "date": str(today), "card": case.fingerprint, "faults": list(faults)}
        runs[case.name] = Run.model_validate(run)
        current = [each.name for each in cases(catalog, case.action, case.agent)]
        cards[case.action][case.agent] = {name: runs[name] for name in current if name in runs}
        write_atomically(path, _written(cards).encode())


def _written(cards: dict[str, dict[str, dict[str, Run]]]) -> str:
    ordered = {
        action: {
            agent: {name: _entry(run) for name, run in runs.items()} for agent, runs in sorted(agents.items())
        }
        for action, agents in sorted(cards.items())
    }
    content = {"format": Played().format, "cards": ordered}
    return _HEADER + yaml.safe_dump(
        content, sort_keys=False, default_flow_style=None, allow_unicode=True, width=1000
    )


def _entry(run: Run) -> dict[str, Any]:
    return run.model_dump(exclude_defaults=True) | {"date": run.date.date()}
