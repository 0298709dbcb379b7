"""A campaign's findings as lines of text or as JSON."""

import json
from collections.abc import Iterator
from typing import Any

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.problems import harmless
from forkpoint.probe.experiments.bisect import Bisection
from forkpoint.probe.experiments.campaign import Campaign, Disagreement
from forkpoint.probe.experiments.trial import Trial


def trial_line(catalog: Catalog, trial: Trial) -> str:
    subject = f"{trial.experiment} on {trial.agent}@{trial.release or 'latest'}"
    if not trial.outcome:
        reason = harmless(trial.reason or "")
        return f"{subject}: could not tell. {reason}" + (f" See {trial.log}" if trial.log else "")
    answer = catalog.experiments[trial.experiment].outcomes.get(
        trial.outcome, "The experiment has no answer for it yet."
    )
    return f"{subject}: {trial.outcome}. {answer}"


def closing_lines(campaign: Campaign) -> Iterator[str]:
    yield from map(_bisection_line, campaign.bisections)
    yield from map(_disagreement_line, campaign.disagreements)


def _bisection_line(found: Bisection) -> str:
    before, after = found.before, found.after
    subject = f"{after.experiment} on {after.agent}"
    if not found.changed:
        return f"{subject} is '{after.outcome}' in both {before.release} and {after.release}."
    where = f"one of {', '.join(found.untold)} or {after.release}" if found.untold else after.release
    return f"{subject} changed from '{before.outcome}' to '{after.outcome}' in {where}."


def _disagreement_line(stale: Disagreement) -> str:
    trial = stale.trial
    return (
        f"{stale.place}: stale: {stale.fact} expects '{stale.expected}', but {trial.experiment} gave "
        f"'{trial.outcome}' on {trial.release}. Find the release with --bisect, and add a statement for it."
    )


def as_json(campaign: Campaign) -> str:
    """`bisect` and `stale` are left out when they are empty."""
    extras = {
        "bisect": [
            {
                "experiment": found.after.experiment,
                "agent": found.after.agent,
                "changed_in": found.after.release if found.changed and not found.untold else None,
                "before": {"release": found.before.release, "outcome": found.before.outcome},
                "after": {"release": found.after.release, "outcome": found.after.outcome},
                "untold": list(found.untold),
            }
            for found in campaign.bisections
        ],
        "stale": [
            {"fact": each.fact, "file": each.place.file, "line": each.place.line, "expected": each.expected}
            | _result(each.trial)
            for each in campaign.disagreements
        ],
    }
    results = {"results": [_result(trial) for trial in campaign.trials]}
    return json.dumps(results | {key: items for key, items in extras.items() if items})


def _result(trial: Trial) -> dict[str, Any]:
    result = {key: getattr(trial, key) for key in ("experiment", "agent", "release", "outcome")}
    return result if trial.outcome else result | {"reason": trial.reason}
