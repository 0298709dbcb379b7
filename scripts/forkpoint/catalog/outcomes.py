"""Compare a fact's statement with the recorded results of the experiments that it cites."""

import hashlib
from dataclasses import dataclass

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.files import DATA, read_bytes
from forkpoint.catalog.models.experiments import Result, Results
from forkpoint.catalog.models.facts import ExperimentEvidence, Statement
from forkpoint.catalog.versions import is_newer, version_key


@dataclass(frozen=True)
class Comparison:
    expected: str
    release: str
    """The newest release with a result."""
    result: Result
    needs_new_run: bool
    """The script, or a file that it lists, was edited after that result."""

    @property
    def agrees(self) -> bool:
        return self.result.outcome == self.expected


def script_file(experiment: str) -> str:
    return f"{DATA}/experiments/{experiment}.py"


def script_fingerprint(*contents: bytes) -> str:
    """The same under any line ending, since Git may change those."""
    texts = (b"\n".join(content.splitlines()) for content in contents)
    return hashlib.sha256(b"\0".join(texts)).hexdigest()[:12]


def script_fingerprints(catalog: Catalog) -> dict[str, str]:
    """Each covers a script and the single files that it lists. A folder may be built from the results."""
    fingerprints = {}
    for name, experiment in catalog.experiments.items():
        files = [file for file in (script_file(name), *experiment.files) if (catalog.root / file).is_file()]
        fingerprints[name] = script_fingerprint(*(read_bytes(catalog.root / file, file) for file in files))
    return fingerprints


def is_of_another_script(catalog: Catalog, experiment: str, result: Result) -> bool:
    """A result that names no script cannot show an edit."""
    return result.script is not None and result.script != catalog.scripts.get(experiment)


def history(results: Results, experiment: str, agent: str) -> list[tuple[str, Result]]:
    """Each recorded release with its result, oldest first."""
    recorded = results.results.get(experiment, {}).get(agent, {})
    return sorted(recorded.items(), key=lambda item: version_key(item[0]))


def compare(
    catalog: Catalog, agent: str, statement: Statement, cited: ExperimentEvidence
) -> Comparison | None:
    """How the newest result stands to a current statement. None if no release that it covers was run."""
    start = version_key(statement.version)
    covered = [run for run in history(catalog.results, cited.name, agent) if version_key(run[0]) >= start]
    if not covered:
        return None
    (_, first), (release, last) = covered[0], covered[-1]
    return Comparison(
        cited.outcome or first.outcome, release, last, is_of_another_script(catalog, cited.name, last)
    )


def expected_outcome(
    catalog: Catalog, agent: str, statement: Statement, cited: ExperimentEvidence, release: str
) -> str | None:
    """What a current statement says that a release does. None if it is silent, as on an earlier release."""
    if is_newer(statement.version, release):
        return None
    comparison = compare(catalog, agent, statement, cited)
    return comparison.expected if comparison else cited.outcome
