"""How much of the advice rests on runs: `python scripts/bench/reruns.py [--missing]`.

It counts the facts that the table and its steps, the flow and What survives cite. A fact is re-run if its
experiments, as they are now, decide all of it on the agent's newest known release.
This reads `results.yml`. `forkpoint probe` makes the runs.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from forkpoint import registry
from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.lock import read_lock
from forkpoint.catalog.models.facts import agent_of
from forkpoint.catalog.standing import Standing, Standings
from forkpoint.catalog.uses import uses

ROOT = Path(__file__).resolve().parents[2]
ADVICE = ("table", "steps", "flow", "survives")


def facts_behind_advice(catalog: Catalog) -> list[str]:
    files = {catalog.yaml_files[name].file for name in ADVICE if name in catalog.yaml_files}
    return sorted(
        fact_id
        for fact_id, users in uses(catalog, []).items()
        if any(use.place.file in files for use in users)
    )


def is_rerun(standing: Standing) -> bool:
    return (
        standing.verified and standing.kind == "experiment" and standing.behind == 0 and not standing.status
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--missing", action="store_true", help="list the facts that are not re-run")
    parser.add_argument("-C", dest="root", type=Path, default=ROOT, help="the project's folder")
    options = parser.parse_args()

    catalog = registry.load(options.root)
    standings = Standings(catalog, read_lock(options.root))
    facts = facts_behind_advice(catalog)
    rerun = [fact for fact in facts if is_rerun(standings[fact])]

    if options.missing:
        for fact in facts:
            if fact not in rerun:
                print(fact)
    rerun_by_agent = Counter(map(agent_of, rerun))
    for agent, count in Counter(map(agent_of, facts)).items():
        newest = standings.releases[agent].newest
        print(f"{catalog.agents[agent].name} {newest}: {rerun_by_agent[agent]} of {count}")
    share = round(len(rerun) / len(facts), 3) if facts else None
    print(json.dumps({"facts": len(facts), "rerun": len(rerun), "share": share}))


if __name__ == "__main__":
    main()
