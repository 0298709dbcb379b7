"""Every problem in a project's pages. Those of its data are in the catalog."""

from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches

from forkpoint.catalog.problems import Place, Problem, ProjectError, unknown
from forkpoint.site.guide import Guide
from forkpoint.site.lint.links import link_problems
from forkpoint.site.lint.pages import clashes, page_problems
from forkpoint.site.lint.releases import typed_releases
from forkpoint.site.render.calls import parse_call
from forkpoint.site.render.contents import anchors_in, parse_html
from forkpoint.site.render.faults import faults_of
from forkpoint.site.render.lines import line_of, without_marks
from forkpoint.site.sources import Source

_LIKELY_TYPO = 0.8


def examine(guide: Guide) -> list[Problem]:
    """Reads every page without building it. The guide can be built if the list holds only warnings."""
    catalog, settings = guide.catalog, guide.sources.settings
    problems = list(catalog.problems)
    catalog.pages = {}
    for name, source in guide.pages.items():
        try:
            catalog.pages[name] = source.page
            problems += _call_problems(guide, source)
        except ProjectError as error:
            problems += error.problems
    can_make_calls = all(problem.warning for problem in problems)
    if can_make_calls:
        _add_anchors_of_blocks(guide)
    problems += _rule_problems(guide)
    # Another plugin may add the page or the anchor that a link leads to.
    links = link_problems(guide, knows_blocks=can_make_calls, checks_anchors=not settings.has_other_plugins)
    is_binding = settings.has_rule("links") and not settings.has_other_plugins
    problems += (replace(problem, warning=not is_binding) for problem in links)
    # A file with an error is missing from the catalog, which would make what it cites look unused.
    if can_make_calls:
        problems += (problem for feature in guide.features for problem in feature.warnings(guide))
    return sorted(set(problems))


def problems_once_built(guide: Guide) -> Iterator[Problem]:
    """What stands in the way of a build whose pages have all been rendered."""
    yield from _rule_problems(guide)
    # Without the house rule, it is for the engine to say whether a link stops the build.
    if guide.sources.settings.has_rule("links"):
        yield from link_problems(guide, knows_blocks=True, checks_anchors=True)


def _rule_problems(guide: Guide) -> Iterator[Problem]:
    settings = guide.sources.settings
    yield from clashes(guide)
    for feature in guide.features:
        yield from feature.page_lint(guide)
    if settings.has_rule("pages"):
        yield from page_problems(guide)
    if settings.has_rule("releases"):
        yield from typed_releases(guide)


def _call_problems(guide: Guide, source: Source) -> Iterator[Problem]:
    faulty = list(faults_of(guide, source.reading))
    for written, message in faulty:
        yield Problem(Place(source.file, line_of(written, source.text)), message)
    for written in set(source.reading.strangers) - {written for written, _ in faulty}:
        call = parse_call(without_marks(written))
        if call and get_close_matches(call.name, guide.calls, cutoff=_LIKELY_TYPO):
            place = Place(source.file, line_of(written, source.text))
            yield Problem(place, unknown("call", call.name, guide.calls), warning=True)


def _add_anchors_of_blocks(guide: Guide) -> None:
    for page in guide.catalog.pages.values():
        for call, _ in page.calls:
            if not guide.calls[call.name].inline:
                page.anchors |= anchors_in(parse_html(guide.make(call).html))
