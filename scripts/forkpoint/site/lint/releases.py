"""The house rule `releases`: a release number belongs in a fact, where the checker covers it."""

import re
from collections.abc import Iterator

from forkpoint.catalog.problems import Place, Problem
from forkpoint.site.guide import Guide

_RELEASE = re.compile(r"(?<![\w./])v?((\d+)\.\d+\.\d+)(?!\.?\d)")
_CODE_SPAN = re.compile(r"`[^`]*`")


def typed_releases(guide: Guide) -> Iterator[Problem]:
    """A number like 2.1.40 in prose, if some fact's release has the same first part.

    A page about a product that has no facts says so under `other_releases`, and is left alone.
    """
    facts = guide.catalog.facts.values()
    majors = {statement.version.partition(".")[0] for fact in facts for statement in fact.statements}
    for name, page in guide.catalog.pages.items():
        # Few pages have such a number at all, and the others need not be rendered again.
        if not any(major in majors for _, major in _RELEASE.findall(page.source)):
            continue
        if guide.pages[name].meta.other_releases:
            continue
        prose = " ".join(text for kind, text in guide.pages[name].reading.runs if kind != "verbatim")
        for release in {release for release, major in _RELEASE.findall(prose) if major in majors}:
            yield Problem(
                Place(page.file, _line_in_prose(page.source, release)),
                f"The release {release} is typed into prose. "
                "Cite a fact with fact() or cite(), or put backticks around what is no release.",
            )


def _line_in_prose(source: str, release: str) -> int:
    lines = enumerate(source.split("\n"), 1)
    return next((number for number, line in lines if release in _CODE_SPAN.sub("", line)), 1)
