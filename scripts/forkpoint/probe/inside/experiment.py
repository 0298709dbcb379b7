"""Run an experiment's script."""

import base64
import traceback
from typing import Any

from forkpoint.probe.inside.session import Session
from forkpoint.probe.inside.waiting import Inconclusive


def run_script(session: Session, file: str, source: str, files: dict[str, str]) -> str:
    """`source` and the content of `files` are in Base64. The answer is empty unless `run` returns text."""
    session.files = {name: base64.b64decode(content) for name, content in files.items()}
    names: dict[str, Any] = {"__name__": "__main__"}
    try:
        exec(compile(base64.b64decode(source), file, "exec"), names)
        if "run" not in names:
            raise Inconclusive(f"{file} has no function 'run'. Add 'def run(agent: Session) -> str'.")
        outcome = names["run"](session)
    except Inconclusive:
        raise
    except Exception as error:
        traceback.print_exc()
        lines = [
            frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == file
        ]
        raise Inconclusive(f"{file}:{lines[-1] if lines else 1}: {type(error).__name__}: {error}") from error
    return outcome if isinstance(outcome, str) else ""
