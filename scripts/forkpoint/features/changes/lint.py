"""Changes that would share a feed id."""

from collections import Counter
from collections.abc import Iterator

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.problems import Problem
from forkpoint.features.changes.history import changes_of


def shared_releases(catalog: Catalog) -> Iterator[Problem]:
    for fact_id, fact in catalog.facts.items():
        counts = Counter(change.release for change in changes_of(fact_id, fact.statements))
        for number, statement in enumerate(fact.statements):
            for index, minor in enumerate(statement.changes):
                if counts[minor.release] > 1:
                    yield Problem(
                        catalog.place(f"facts/{fact_id}", "statements", number, "changes", index),
                        f"The fact has another change in {minor.release}. Write the two as one.",
                    )
