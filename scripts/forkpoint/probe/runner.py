"""The one runner of experiments, plays and listings: get each release, and call a function in its sandbox."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar, cast

from forkpoint.catalog.files import WORK, work_folder, write_atomically
from forkpoint.probe import downloads, sandbox
from forkpoint.probe.adapter import adapter_for, agents_with
from forkpoint.probe.inside.waiting import Inconclusive

Targets = Mapping[str, Sequence[str | None]]
"""Each agent's releases. None, or no entry, stands for the latest."""
_Answer = TypeVar("_Answer")


@dataclass(frozen=True)
class Task:
    agent: str
    function: str
    """Named as `module:name`. It is given the session and the arguments, which travel as JSON."""
    arguments: Mapping[str, Any] = field(default_factory=dict)
    log: str | None = None
    """Where in the work folder the last screen and every request go. `{}` stands for the release."""
    is_done: Callable[[str], bool] = lambda release: False
    """Whether it can be skipped on that release."""


@dataclass(frozen=True)
class Attempt:
    """Has the function's answer, or the reason why the run could not tell."""

    release: str | None
    answer: Any = None
    reason: str | None = None
    log: str | None = None
    is_unpublished: bool = False
    """npm has no such release."""


class Runner:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._answers: dict[object, object] = {}

    def run(self, task: Task, at: Targets) -> Iterator[Attempt]:
        for named in at.get(task.agent, [None]):
            if isinstance(release := named or self.ask_npm(downloads.latest, task.agent), Inconclusive):
                yield Attempt(None, reason=str(release))
            elif not task.is_done(release):
                yield self.attempt(task, release)

    def attempt(self, task: Task, release: str) -> Attempt:
        if isinstance(program := self.ask_npm(downloads.unpacked, task.agent, release), Inconclusive):
            return Attempt(
                release, reason=str(program), is_unpublished=isinstance(program, downloads.NoSuchRelease)
            )
        log = task.log and f"{WORK}/{task.log.format(release)}"
        if log:
            work_folder(self._root)  # Logs hold whole requests, which are not for committing.
            (self._root / log).unlink(missing_ok=True)
        order = json.dumps(
            {"agent": task.agent, "release": release, "function": task.function, "arguments": task.arguments}
        )
        try:
            stdout, stderr = sandbox.run_inside(
                program, order.encode(), with_node=adapter_for(task.agent, release).needs_node
            )
        except Inconclusive as error:
            return Attempt(release, reason=str(error))
        verdict = json.loads(stdout) if stdout.endswith(b"}\n") else {"reason": "The sandbox ended early."}
        if log:
            write_atomically(self._root / log, _log(verdict, stderr))
        return Attempt(release, verdict.get("answer"), verdict.get("reason"), log)

    def ask_npm(self, question: Callable[..., _Answer], agent: str, *more: str) -> _Answer | Inconclusive:
        """Asks each thing once. A failure is kept too, or every task would wait for it again."""
        if agent not in agents_with("adapter"):
            return Inconclusive(f"There is no adapter for '{agent}'.")
        if (key := (question, agent, *more)) not in self._answers:
            try:
                self._answers[key] = question(agent, *more)
            except Inconclusive as failure:
                self._answers[key] = failure
        return cast("_Answer | Inconclusive", self._answers[key])


def _log(verdict: dict[str, Any], stderr: bytes) -> bytes:
    sections = {
        "Last screen": verdict.get("screen", ""),
        "Output of the script and the model server": stderr.decode(errors="replace"),
        "Requests": json.dumps(verdict.get("requests", []), indent=1),
    }
    return "".join(f"== {title}\n{text}\n\n" for title, text in sections.items()).encode()
