"""Every problem in a project: the catalog's, and those of the wording and the pages."""

from forkpoint.catalog.lock import read_lock
from forkpoint.catalog.problems import Problem, ProjectError
from forkpoint.site.guide import Guide
from forkpoint.site.lint.calls import call_problems
from forkpoint.site.lint.links import link_problems
from forkpoint.site.lint.prose import typed_releases
from forkpoint.site.wording import wording_problems


def examine(guide: Guide) -> list[Problem]:
    """The guide can be built if there are none."""
    catalog = guide.catalog
    problems = [*catalog.problems, *wording_problems(catalog, guide.default_wording)]
    try:
        guide.lock = read_lock(catalog.root)
    except ProjectError as error:
        problems += error.problems
    if catalog.settings:
        problems += call_problems(guide)
        problems += (problem for feature in guide.features for problem in feature.page_lint(guide))
        problems += [*link_problems(guide, can_render=not problems), *typed_releases(catalog)]
    return sorted(set(problems))
