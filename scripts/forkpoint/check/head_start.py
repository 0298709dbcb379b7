"""Start fetching before the project is loaded.

Politeness spaces out the requests to a host, so a run lasts as long as its longest queue, and importing and
validating the models can overlap with that. Nothing here is needed for a right result.
"""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from forkpoint.catalog.document import parse
from forkpoint.catalog.files import DATA, listed, read_bytes
from forkpoint.catalog.problems import ProjectError
from forkpoint.check.sources.copies import Sources, document_of, is_web_address

# These files are parsed a second time when the project loads, so only a few are worth it.
_FACTS = 100


def head_start(root: Path, sources: Sources) -> None:
    with suppress(ProjectError, AttributeError, LookupError, TypeError, ValueError):  # Loading reports it.
        for url in _early_links(root):
            if is_web_address(url):
                sources.start(document_of(url))


def _early_links(root: Path) -> Iterator[str]:
    for path in listed(root / DATA / "facts", ".yml", ".yaml")[:_FACTS]:
        current = parse(read_bytes(path, path.name), path.name).data["statements"][-1]
        yield from (evidence.get("url", "").strip() for evidence in current["evidence"])
