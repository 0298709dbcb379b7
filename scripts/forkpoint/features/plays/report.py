"""Attempts as lines of text or as JSON."""

import json
from collections.abc import Iterable

from forkpoint.features.plays.playing import Attempt


def attempt_line(attempt: Attempt) -> str:
    case = attempt.case
    line = f"{case.action} ({case.name}) on {case.agent}@{attempt.release or 'latest'}: {attempt.status}."
    if attempt.status != "ok":
        line = " ".join([line, attempt.reason or " ".join(attempt.faults)])
        line += f" See {attempt.log}" if attempt.log else ""
    return "".join(letter if letter.isprintable() else " " for letter in line)


def as_json(attempts: Iterable[Attempt]) -> str:
    results = [
        {
            "action": attempt.case.action,
            "agent": attempt.case.agent,
            "case": attempt.case.name,
            "release": attempt.release,
            "status": attempt.status,
            "faults": list(attempt.faults),
            "reason": attempt.reason,
        }
        for attempt in attempts
    ]
    return json.dumps({"results": results})
