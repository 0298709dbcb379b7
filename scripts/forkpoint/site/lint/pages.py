"""Pages that would be lost or misread, and the house rules `pages` and `releases`."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from forkpoint.catalog.files import listed, read_bytes
from forkpoint.catalog.pages import PageContents
from forkpoint.catalog.problems import Place, Problem, ProjectError
from forkpoint.site.guide import Guide

_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1f\ufdd0-\ufdef]")


def clashes(guide: Guide) -> Iterator[Problem]:
    """An authored page at the address of a generated one. Under the rule `pages`, any two at one address."""
    urls, is_strict = guide.addresses.urls, guide.docs.settings.has_rule("pages")
    owners = {urls[name]: "a generated page" for name in guide.generated}
    for name, source in guide.pages.items():
        if owner := owners.get(urls[name]):
            yield Problem(Place(source.file), f"This page has the same address as {owner}. Rename it.")
        elif is_strict:
            owners[urls[name]] = source.file


def page_problems(guide: Guide) -> Iterator[Problem]:
    """The house rule `pages`."""
    settings = guide.docs.settings
    yield from settings.yaml_file.problems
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


_RELEASE = re.compile(r"(?<![\w./])v?((\d+)\.\d+\.\d+)(?!\.?\d)")
_CODE_SPAN = re.compile(r"`[^`]*`")


def typed_releases(guide: Guide, pages: Sequence[PageContents]) -> Iterator[Problem]:
    """The house rule `releases`: a number like 2.1.40 belongs in a fact, where the checker covers it.

    It is refused in prose if some fact's release has the same first part.

    A page about a product that has no facts says so under `other_releases`, and is left alone.
    """
    facts = guide.catalog.facts.values()
    majors = {each.release.partition(".")[0] for fact in facts for each in fact.statements if each.release}
    for page in pages:
        prose = "" if guide.pages[page.name].meta.other_releases else f"{page.prose} {page.labels}"
        for release in {release for release, major in _RELEASE.findall(prose) if major in majors}:
            yield Problem(
                Place(page.file, _line_in_prose(page.source, release)),
                f"The release {release} is typed into prose. "
                "Cite a fact with fact() or cite(), or put backticks around what is no release.",
            )


def _line_in_prose(source: str, release: str) -> int:
    lines = enumerate(source.split("\n"), 1)
    return next((number for number, line in lines if release in _CODE_SPAN.sub("", line)), 1)
