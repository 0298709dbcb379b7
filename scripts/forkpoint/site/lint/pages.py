"""Pages that would be lost, or not read as they were meant."""

import re
from collections.abc import Iterator
from pathlib import Path

from forkpoint.catalog.files import listed, read_bytes
from forkpoint.catalog.problems import Place, Problem, ProjectError
from forkpoint.site.guide import Guide

_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1f\ufdd0-\ufdef]")


def clashes(guide: Guide) -> Iterator[Problem]:
    """An authored page at the address of a generated one. Under the rule `pages`, any two at one address."""
    urls, is_strict = guide.addresses.urls, guide.sources.settings.has_rule("pages")
    owners = {urls[name]: "a generated page" for name in guide.generated}
    for name, source in guide.pages.items():
        if owner := owners.get(urls[name]):
            yield Problem(Place(source.file), f"This page has the same address as {owner}. Rename it.")
        elif is_strict:
            owners[urls[name]] = source.file


def page_problems(guide: Guide) -> Iterator[Problem]:
    """The house rule `pages`."""
    settings = guide.sources.settings
    yield from settings.document.problems
    for path in listed(Path(settings.config.docs_dir), ".md.txt", ".markdown", ".mdown", ".mkdn", ".mkd"):
        yield Problem(Place(settings.name_of(path)), "A page's name must end in .md. Rename it.")
    for source in guide.pages.values():
        try:
            if source.engine_file.abs_src_path:
                read_bytes(Path(source.engine_file.abs_src_path), source.file)
            if control := _NOT_TEXT.search(source.text):
                place = Place(source.file, source.text.count("\n", 0, control.start()) + 1)
                yield Problem(
                    place, f"The page holds the control character U+{ord(control[0]):04X}. Remove it."
                )
            source.strict_meta()
        except ProjectError as error:
            yield from error.problems
