"""Keep prose honest: no release number typed by hand, and no fact or term that nothing uses."""

import re
from collections.abc import Iterator

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.problems import Place, Problem

_THREE_PARTS = re.compile(r"\.\d+\.\d+(?!\.?\d)")
_FIRST_PART = re.compile(r"(?<![\w.])v?(\d+)$")


def typed_releases(catalog: Catalog) -> Iterator[Problem]:
    """A number like 2.1.40 in prose, if some fact's release has the same first part."""
    majors = {s.version.partition(".")[0] for fact in catalog.facts.values() for s in fact.statements}
    for page in catalog.pages.values():
        for block, parts in page.body:
            if not _THREE_PARTS.search(block.text):
                continue
            line = block.line
            for kind, text in parts:
                for rest in _THREE_PARTS.finditer(text) if kind in ("prose", "label") else ():
                    first = _FIRST_PART.search(text, max(0, rest.start() - 13), rest.start())
                    if first and first[1] in majors:
                        yield Problem(
                            Place(page.file, line + text.count("\n", 0, rest.start())),
                            f"The release {first[1]}{rest[0]} is typed into prose. "
                            "Cite a fact with fact() or cite(), or put backticks around what is no release.",
                        )
                line += text.count("\n")
