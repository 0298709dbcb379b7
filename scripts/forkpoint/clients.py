"""Ask a package registry through its own client, which knows the user's mirror and login."""

import atexit
import json
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any


class NoAnswer(Exception):
    """The message says why, as a clause. `code` is npm's name for the error, if it gave one."""

    def __init__(self, message: str, code: str | None = None) -> None:
        super().__init__(message)
        self.code = code


def run_client(
    name: str, command: Sequence[str], seconds: float, folder: Path | None = None
) -> tuple[int, str]:
    """The exit code and the output."""
    try:
        process = subprocess.Popen(
            command, cwd=folder, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
    except OSError as error:
        raise NoAnswer(f"{name} did not start ({error.strerror})") from None

    # A run may end without waiting for the thread that asks.
    @atexit.register
    def stop() -> None:
        process.kill()
        process.wait()

    try:
        output = process.communicate(timeout=seconds)[0]
    except subprocess.TimeoutExpired:
        raise NoAnswer(f"{name} gave no answer within {seconds:g} seconds") from None
    finally:
        stop()
    return process.returncode, output.decode(errors="replace")


def npm(arguments: Sequence[str], seconds: float, folder: Path | None = None) -> Any:
    """What npm prints as JSON. It runs in `folder`, whose .npmrc may choose the registry."""
    if not (program := shutil.which("npm")):
        raise NoAnswer("npm is not installed")
    # With its usual cache, npm answers from an old copy when the registry is down.
    cache = tempfile.TemporaryDirectory(prefix="forkpoint-npm-", ignore_cleanup_errors=True)
    atexit.register(cache.cleanup)
    with cache:
        options = ["--json", "--no-update-notifier", f"--cache={cache.name}"]
        exit_code, output = run_client("npm", [program, *arguments, *options], seconds, folder)
    try:
        answer = json.loads(output)
        if not exit_code:
            # npm 12 puts a single answer in a list, where npm 11 printed it bare.
            return answer[0] if isinstance(answer, list) and len(answer) == 1 else answer
        code = answer["error"]["code"]
    except (KeyError, TypeError, ValueError):
        raise NoAnswer("npm gave no answer") from None
    raise NoAnswer(f"npm failed with {code}", code)
