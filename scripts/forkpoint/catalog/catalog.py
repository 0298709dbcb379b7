"""Everything that a project holds, and where each thing was written."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar, cast

from forkpoint.catalog.kinds import DataKind, Folder, KeyedFile, SingleFile
from forkpoint.catalog.models.agents import Agent
from forkpoint.catalog.models.experiments import Experiment, Results
from forkpoint.catalog.models.facts import Fact
from forkpoint.catalog.models.fields import Known
from forkpoint.catalog.models.links import ExemptLink
from forkpoint.catalog.problems import Place, Problem
from forkpoint.catalog.yaml_file import YamlFile

_Data = TypeVar("_Data")

AGENTS = KeyedFile("agents", Agent, ids="agent")
FACTS = Folder("facts/<agent>/<name>", Fact, ids="fact")
EXPERIMENTS = Folder("experiments/<name>", Experiment, ids="experiment")
RESULTS = SingleFile("results", Results)
EXEMPT_LINKS = SingleFile("links", list[ExemptLink])
CORE: tuple[DataKind[Any], ...] = (AGENTS, FACTS, EXPERIMENTS, RESULTS, EXEMPT_LINKS)
"""The claims and their evidence, which `check` and `probe` work on. Features bring the other kinds."""


@dataclass
class Catalog:
    """Only `agents` and `facts` are required. Mappings are keyed by id."""

    root: Path
    agents: dict[str, Agent] = field(default_factory=dict)
    facts: dict[str, Fact] = field(default_factory=dict)
    experiments: dict[str, Experiment] = field(default_factory=dict)
    scripts: dict[str, str] = field(default_factory=dict)
    """By experiment, the fingerprint of its script."""
    results: Results = field(default_factory=Results)
    exempt_links: list[ExemptLink] = field(default_factory=list)
    data: dict[DataKind[Any], Any] = field(default_factory=dict)
    """The features' data. `catalog[KIND]` gives one kind of it, with its type."""
    yaml_files: dict[str, YamlFile] = field(default_factory=dict)
    """Keyed by path without the extension: `flow`, `facts/<agent>/<name>`, `glossary/<id>`."""
    known: Known = field(default_factory=Known)
    """Every id, those of files with errors too."""
    problems: list[Problem] = field(default_factory=list)
    """A file with an error is left out of the mappings above."""

    def __getitem__(self, kind: DataKind[_Data]) -> _Data:
        return cast(_Data, self.data[kind])

    @property
    def kinds(self) -> list[DataKind[Any]]:
        return [*CORE, *self.data]

    def has(self, kind: DataKind[Any]) -> bool:
        """Whether the project has a file of this kind, even one with a fault."""
        return any(key.partition("/")[0] == kind.name for key in self.yaml_files)

    def place(self, yaml_file: str, *path: str | int) -> Place:
        return self.yaml_files[yaml_file].place(*path)

    def statement_place(self, fact_id: str, *path: str | int) -> Place:
        """A place within a fact's current statement, such as `("evidence", 0)`."""
        current = len(self.facts[fact_id].statements) - 1
        return self.place(f"facts/{fact_id}", "statements", current, *path)
