"""Work out from the arguments which experiments run on which agents, and refuse what cannot run."""

from collections.abc import Collection, Sequence
from pathlib import Path

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.files import DATA
from forkpoint.catalog.load import inspect
from forkpoint.catalog.problems import ForkpointError, Problem, ProjectError, suggest, unknown
from forkpoint.probe.adapter import agents_with
from forkpoint.probe.experiments.trial import Script, read_script

_NEEDED = tuple(f"{DATA}/{name}" for name in ("agents.", "facts/", "experiments/", "results."))


def load_for_probe(root: Path) -> Catalog:
    """The catalog, if the files that experiments depend on are sound. A fault in the site is no obstacle."""
    catalog = inspect(root)
    errors = [each for each in catalog.problems if each.place.file.startswith(_NEEDED)]
    if errors:
        raise ProjectError(*errors)
    return catalog


def plan(catalog: Catalog, names: Sequence[str], agents: Collection[str]) -> list[tuple[Script, str]]:
    """Each script with an agent to run it on. No names means every experiment; no agents, every agent."""
    if not catalog.experiments:
        raise ForkpointError(f"There are no experiments. Add one under {DATA}/experiments/.")
    for kind, given, known in (("experiment", names, catalog.experiments), ("agent", agents, catalog.agents)):
        for name in given:
            if name not in known:
                raise ForkpointError(unknown(kind, name, known))
    pairs = []
    for name in dict.fromkeys(names or catalog.experiments):
        offered = catalog.experiments[name].agents
        chosen = [agent for agent in dict.fromkeys(offered) if not agents or agent in agents]
        if names and not chosen:
            raise ForkpointError(f"'{name}' runs only on {', '.join(offered)}. Change --at.")
        for agent in chosen:
            if agent not in agents_with("adapter"):
                remedy = suggest(agent, agents_with("adapter"))
                message = f"The probe has no adapter for '{agent}'. {remedy}"
                raise ProjectError(Problem(catalog.place(f"experiments/{name}", "agents"), message))
            pairs.append((read_script(catalog, name), agent))
    if not pairs:
        raise ForkpointError(f"No experiment runs on {', '.join(agents)}. Change --at.")
    return pairs
