"""Read the report of a `check`, whose statuses a build can show."""

from pathlib import Path

from pydantic import BaseModel, ConfigDict, ValidationError

from forkpoint.catalog.problems import ForkpointError
from forkpoint.site.guide import Status


class _Checked(BaseModel):
    model_config = ConfigDict(defer_build=True)
    id: str
    status: Status


class _Report(BaseModel):
    model_config = ConfigDict(defer_build=True)
    facts: list[_Checked]


def read_statuses(report: Path) -> dict[str, Status]:
    try:
        return {
            fact.id: fact.status for fact in _Report.model_validate_json(report.read_text("utf-8-sig")).facts
        }
    except (OSError, UnicodeDecodeError, ValidationError) as error:
        reason = error.errors()[0]["msg"] if isinstance(error, ValidationError) else error
        remedy = "Write it with 'forkpoint check --format json'."
        raise ForkpointError(f"{report}: error: Not a readable check report ({reason}). {remedy}") from None
