"""Load a project folder into a catalog, collecting every problem on the way."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from forkpoint.catalog.catalog import AGENTS, CORE, EXEMPT_LINKS, EXPERIMENTS, FACTS, RESULTS, Catalog
from forkpoint.catalog.consistency import inconsistencies
from forkpoint.catalog.files import DATA, GLOSSARY, listed, read_bytes
from forkpoint.catalog.kinds import DataKind
from forkpoint.catalog.models.facts import with_title
from forkpoint.catalog.models.fields import clean_id
from forkpoint.catalog.outcomes import script_fingerprints
from forkpoint.catalog.problems import ForkpointError, Place, Problem, ProjectError, suggest
from forkpoint.catalog.validation import validate
from forkpoint.catalog.yaml_file import YamlFile, parse

Lint = Callable[[Catalog], Iterable[Problem]]
Drafts = Mapping[str, bytes]
"""Files to read as if they had been written, by their path from the project's folder."""


def inspect(
    root: Path,
    kinds: Sequence[DataKind[Any]] = (),
    lints: Sequence[Lint] = (),
    *,
    pages: Collection[str] | None = None,
    needs_glossary: bool = False,
    drafts: Drafts | None = None,
) -> Catalog:
    """As much of the catalog as can be read, with its problems.

    Features add `kinds` and `lints`. References to pages are checked if `pages` gives their names.
    """
    catalog = _Loader(root, kinds, (DATA, GLOSSARY), drafts or {}).load(pages, lints)
    # A site may have had a folder of that name, in a shape of its own, before it had Forkpoint.
    if not needs_glossary and any(each.place.file.startswith(f"{GLOSSARY}/") for each in catalog.problems):
        return _Loader(root, kinds, (DATA,), drafts or {}).load(pages, lints)
    return catalog


def empty(root: Path, kinds: Sequence[DataKind[Any]]) -> Catalog:
    """For a site that has no data yet."""
    catalog = Catalog(root, data={kind: kind.read({}, lambda *_: None) for kind in kinds})
    catalog.known.ids = {kind.ids: () for kind in catalog.kinds if kind.ids}
    return catalog


class _Loader:
    def __init__(
        self, root: Path, added: Sequence[DataKind[Any]], folders: Sequence[str], drafts: Drafts
    ) -> None:
        self.catalog = Catalog(root)
        self.added, self.drafts = added, drafts
        self.folders = [root / name for name in folders]
        self.kinds = [*CORE, *added]

    def load(self, pages: Collection[str] | None, lints: Sequence[Lint]) -> Catalog:
        catalog, yaml_files = self.catalog, self.catalog.yaml_files
        self.read_files()
        if not catalog.has(AGENTS):
            raise ForkpointError(
                f"There is no {DATA}/agents.yml in {catalog.root}. Name the project's folder with -C, "
                "or start a project with 'forkpoint add' or 'forkpoint init DIR'."
            )
        self.collect_ids()
        if pages is not None:
            catalog.known.ids["page"] = pages
        catalog.agents = AGENTS.read(yaml_files, self.validate)
        facts = FACTS.read(yaml_files, self.validate)
        catalog.facts = {fact_id: with_title(fact_id, fact) for fact_id, fact in facts.items()}
        catalog.known.figures = {name: fact.current.figure for name, fact in catalog.facts.items()}
        catalog.known.conditions = {name: fact.current.conditions for name, fact in catalog.facts.items()}
        catalog.experiments = EXPERIMENTS.read(yaml_files, self.validate)
        with self.collecting():
            catalog.scripts = script_fingerprints(catalog)
        catalog.results = RESULTS.read(yaml_files, self.validate) or catalog.results
        catalog.exempt_links = EXEMPT_LINKS.read(yaml_files, self.validate) or []
        catalog.data = {kind: kind.read(yaml_files, self.validate) for kind in self.added}
        catalog.problems += inconsistencies(catalog, self.folders)
        for lint in lints:
            catalog.problems += lint(catalog)
        return catalog

    @contextmanager
    def collecting(self) -> Iterator[None]:
        try:
            yield
        except ProjectError as error:
            self.catalog.problems += error.problems

    def read_files(self) -> None:
        root, yaml_files = self.catalog.root, self.catalog.yaml_files
        paths = (path for folder in self.folders for path in listed(folder, ".yml", ".yaml"))
        for file in dict.fromkeys([*(path.relative_to(root).as_posix() for path in paths), *self.drafts]):
            with self.collecting():
                key = self.key(file)
                if key in yaml_files:
                    message = (
                        f"'{key}' is also defined at {yaml_files[key].place()}. Keep one of the two files."
                    )
                    raise ProjectError(Problem(Place(file), message))
                # This stays if the file cannot be parsed, so that references to it are not blamed too.
                yaml_files[key] = YamlFile(file, is_readable=False)
                yaml_files[key] = parse(self.drafts.get(file) or read_bytes(root / file, file), file)

    def key(self, file: str) -> str:
        """A data file's key in `Catalog.yaml_files`. Refuses a file that nothing would read."""
        first, *rest = parts = file.removeprefix(f"{DATA}/").rpartition(".")[0].split("/")
        try:
            if not any(kind.name == first and kind.pattern.count("/") == len(rest) for kind in self.kinds):
                remedy = suggest(f"{'/'.join(parts)}.yml", (f"{kind.pattern}.yml" for kind in self.kinds))
                raise ValueError(f"No data file has this name or place. {remedy}")
            return "/".join(map(clean_id, parts))
        except ValueError as error:
            raise ProjectError(Problem(Place(file), str(error))) from None

    def collect_ids(self) -> None:
        ids = self.catalog.known.ids
        for kind in self.kinds:
            if kind.ids and (defined := kind.defined_ids(self.catalog.yaml_files)) is not None:
                ids[kind.ids] = defined
        # A project with no experiments of its own may still cite those that were run elsewhere.
        if not ids["experiment"]:
            del ids["experiment"]

    def validate(self, yaml_file: YamlFile, shape: Any) -> Any:
        if yaml_file.is_readable:
            with self.collecting():
                return validate(yaml_file, shape, self.catalog.known)
        return None
