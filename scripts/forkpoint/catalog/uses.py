"""Find the pages, rules, cells and terms that depend on each fact."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from forkpoint.catalog.catalog import AGENTS, Catalog
from forkpoint.catalog.kinds import DataKind
from forkpoint.catalog.models.fields import FIGURE
from forkpoint.catalog.pages import PageContents
from forkpoint.catalog.problems import Place


@dataclass(frozen=True)
class Use:
    kind: str
    """`page`, or what a kind of data calls its parts, such as `rule`, `cell` or `term`."""
    name: str
    place: Place


def uses(catalog: Catalog, pages: Iterable[PageContents]) -> dict[str, list[Use]]:
    """By fact id, with the first place in each user. A fact that nothing uses is absent."""
    cited = list(_in_pages(catalog, pages))
    for kind in (AGENTS, *catalog.data):
        cited += _in_data(catalog, kind)
    found: dict[str, dict[tuple[str, str], Use]] = defaultdict(dict)
    for fact_id, use in cited:
        found[fact_id].setdefault((use.kind, use.name), use)
    return {fact_id: list(users.values()) for fact_id, users in found.items()}


def _in_pages(catalog: Catalog, pages: Iterable[PageContents]) -> Iterator[tuple[str, Use]]:
    for page in pages:
        for call, line in page.calls:
            for argument in call.arguments:
                if argument in catalog.facts:
                    yield argument, Use("page", page.name, Place(page.file, line))


def _in_data(catalog: Catalog, kind: DataKind[Any]) -> Iterator[tuple[str, Use]]:
    for name, yaml_file in kind.yaml_files(catalog.yaml_files).items():
        for path, text in yaml_file.scalars():
            for cited in (text, *(figure[0][1:-1] for figure in FIGURE.finditer(text))):
                if cited in catalog.facts:
                    part = kind.part(path) if kind.part else (kind.ids or kind.name, name or str(path[0]))
                    yield cited, Use(*part, yaml_file.place(*path))
