"""Read the report of a `check`, and keep what still applies to the project."""

from pathlib import Path

from pydantic import BaseModel, ConfigDict, ValidationError

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.lock import digest
from forkpoint.catalog.models.facts import Statement, agent_of
from forkpoint.catalog.models.fields import Version
from forkpoint.catalog.problems import ForkpointError
from forkpoint.catalog.standing import LatestCheck, Status

_MAX_NAMED = 10


class _ReportPart(BaseModel):
    model_config = ConfigDict(defer_build=True)


class _CheckedFact(_ReportPart):
    id: str
    status: Status
    statement: str | None = None
    claim: str | None = None

    def is_about(self, statement: Statement) -> bool:
        return self.statement in (None, digest(statement)) and self.claim in (None, statement.claim)


class _CheckedAgent(_ReportPart):
    id: str
    latest: Version | None = None


class _Report(_ReportPart):
    facts: list[_CheckedFact]
    agents: list[_CheckedAgent] = []


def read_report(path: Path, catalog: Catalog) -> tuple[LatestCheck, list[str]]:
    """What applies, and a warning for each kind of entry that does not."""
    report = _parse(path)
    statuses: dict[str, Status] = {}
    edited, foreign = [], []
    for checked in report.facts:
        if checked.id not in catalog.facts:
            foreign.append(checked.id)
        elif checked.is_about(catalog.facts[checked.id].current):
            statuses[checked.id] = checked.status
        else:
            edited.append(checked.id)
    agents = set(map(agent_of, statuses))
    latest = {agent.id: agent.latest for agent in report.agents if agent.latest and agent.id in agents}

    reasons = []
    if edited:
        reasons.append(f"Not applied to facts that differ from those it checked: {_some(edited)}.")
    if foreign:
        reasons.append(f"Not applied to facts that this project does not have: {_some(foreign)}.")
    remedy = "The report is out of date or for another project. Run 'forkpoint check --format json' again."
    return LatestCheck(statuses, latest), [f"{path}: warning: {reason} {remedy}" for reason in reasons]


def _parse(path: Path) -> _Report:
    try:
        return _Report.model_validate_json(path.read_text("utf-8-sig"))
    except (OSError, UnicodeDecodeError, ValidationError) as error:
        reason = error.errors()[0]["msg"] if isinstance(error, ValidationError) else error
        remedy = "Write it with 'forkpoint check --format json'."
        raise ForkpointError(f"{path}: error: Not a readable check report ({reason}). {remedy}") from None


def _some(fact_ids: list[str]) -> str:
    rest = len(fact_ids) - _MAX_NAMED
    return ", ".join(map(repr, fact_ids[:_MAX_NAMED])) + (f" and {rest} more" if rest > 0 else "")
