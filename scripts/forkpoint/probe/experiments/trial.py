"""An experiment's script, as a task for the runner, and what came of one run."""

import base64
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.files import read_bytes
from forkpoint.catalog.models.fields import Text
from forkpoint.catalog.outcomes import script_file
from forkpoint.catalog.problems import Place, Problem, ProjectError
from forkpoint.catalog.validation import adapter
from forkpoint.probe.runner import Attempt, Task

MAX_OUTCOME_LENGTH = 200
_RUN_SCRIPT = "forkpoint.probe.inside.experiment:run_script"


@dataclass(frozen=True)
class Trial:
    """Has an outcome, or the reason why the run could not tell."""

    experiment: str
    agent: str
    release: str | None
    outcome: str | None = None
    reason: str | None = None
    log: str | None = None
    script: str | None = None
    """The fingerprint of the script that ran."""


@dataclass(frozen=True)
class Script:
    """An experiment's code and the files that it lists: all that the sandbox gets of the project."""

    experiment: str
    file: str
    source: bytes
    files: dict[str, bytes]
    fingerprint: str


def read_script(catalog: Catalog, experiment: str) -> Script:
    """Raises ProjectError for a missing file or a syntax error. Runs nothing."""
    document, file = f"experiments/{experiment}", script_file(experiment)
    source = _read(catalog.root, file, catalog.place(document))
    try:
        compile(source, file, "exec")
    except (SyntaxError, ValueError) as error:
        place = Place(file, getattr(error, "lineno", None) or 1)
        raise ProjectError(Problem(place, f"Not valid Python: {error.args[0]}. Correct it.")) from None
    files = {
        name: _read(catalog.root, name, catalog.place(document, "files", index))
        for index, entry in enumerate(catalog.experiments[experiment].files)
        for name in _files_under(catalog.root, entry)
    }
    return Script(experiment, file, source, files, catalog.scripts[experiment])


def _files_under(root: Path, name: str) -> list[str]:
    """A folder stands for the files in it."""
    folder = root / name
    if not (folder.is_dir() and folder.resolve().is_relative_to(root.resolve())):
        return [name]
    paths = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return sorted(f"{name}/{path.relative_to(folder).as_posix()}" for path in paths)


def _read(root: Path, name: str, cited_at: Place) -> bytes:
    path = (root / name).resolve()
    if not path.is_relative_to(root.resolve()):
        raise ProjectError(Problem(cited_at, f"'{name}' is outside the project. Copy it into the project."))
    if not path.is_file():
        raise ProjectError(Problem(cited_at, f"There is no file '{name}'. Add it, or correct the name."))
    return read_bytes(path, name)


def task_of(script: Script, agent: str, is_done: Callable[[str], bool]) -> Task:
    arguments = {
        "file": script.file,
        "source": base64.b64encode(script.source).decode(),
        "files": {name: base64.b64encode(content).decode() for name, content in script.files.items()},
    }
    return Task(agent, _RUN_SCRIPT, arguments, f"probe/{script.experiment}/{agent}@{{}}.log", is_done)


def trial_of(script: Script, agent: str, attempt: Attempt) -> Trial:
    outcome, reason = None, attempt.reason
    with suppress(ValidationError):
        outcome = adapter(Text).validate_python(attempt.answer)
    if not (reason or (outcome and len(outcome) <= MAX_OUTCOME_LENGTH)):
        reason = f"{script.file}: 'run' must return plain text of 1 to {MAX_OUTCOME_LENGTH} characters."
    outcome = None if reason else outcome
    return Trial(script.experiment, agent, attempt.release, outcome, reason, attempt.log, script.fingerprint)
