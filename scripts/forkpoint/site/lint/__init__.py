"""Every problem in a project, once its pages have been rendered."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from forkpoint.catalog.pages import PageContents
from forkpoint.catalog.problems import Problem
from forkpoint.site.guide import Guide
from forkpoint.site.lint.links import link_problems
from forkpoint.site.lint.pages import clashes, page_problems, typed_releases


def errors_of(guide: Guide, pages: Sequence[PageContents]) -> list[Problem]:
    """What stops a build."""
    found = list(_problems(guide, pages))
    # Without the house rule, it is for the engine to say whether a link stops the build.
    if guide.docs.settings.has_rule("links"):
        found += link_problems(guide, pages)
    return [problem for problem in found if not problem.warning]


def problems_of(editions: Sequence[tuple[Guide, Sequence[PageContents]]]) -> list[Problem]:
    """What `forkpoint lint` reports: those errors, and warnings."""
    found: list[Problem] = []
    for guide, pages in editions:
        settings = guide.docs.settings
        is_binding = settings.has_rule("links") and not settings.lacks_plugins
        found += _problems(guide, pages)
        found += (replace(problem, warning=not is_binding) for problem in link_problems(guide, pages))
    guide, all_pages = editions[0][0], [page for _, pages in editions for page in pages]
    # A file with an error is missing from the catalog, which would make what it cites look unused.
    if all(
        problem.warning for problem in (*guide.problems, *(p for page in all_pages for p in page.problems))
    ):
        found += (problem for feature in guide.features for problem in feature.warnings(guide, all_pages))
    return sorted(set(found))


def _problems(guide: Guide, pages: Sequence[PageContents]) -> Iterator[Problem]:
    settings = guide.docs.settings
    yield from guide.problems
    yield from (problem for page in pages for problem in page.problems)
    yield from clashes(guide)
    for feature in guide.features:
        yield from feature.page_lint(guide, pages)
    if settings.has_rule("pages"):
        yield from page_problems(guide)
    if settings.has_rule("releases"):
        yield from typed_releases(guide, pages)
