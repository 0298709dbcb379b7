"""What is wrong with a project, where, and how to put it right."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

MAX_CHOICES_LISTED = 14
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


@dataclass(frozen=True, order=True)
class Place:
    """A line of a file, whose path is relative to the project folder."""

    file: str
    line: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(frozen=True, order=True)
class Problem:
    """One fault. The message ends with its remedy. A warning does not stop a build."""

    place: Place
    message: str
    warning: bool = False

    def __str__(self) -> str:
        return harmless(f"{self.place}: {'warning' if self.warning else 'error'}: {self.message}")


class ForkpointError(Exception):
    """A mistake that the user can correct. The command line prints it and exits with 2."""


class ProjectError(ForkpointError):
    """The project's files have these problems."""

    def __init__(self, *problems: Problem) -> None:
        self.problems = sorted(set(problems))
        super().__init__("\n".join(map(str, self.problems)))


def suggest(wrong: str, choices: Iterable[str]) -> str:
    """The remedy for a name that is not one of `choices`, as a sentence."""
    known = list(choices)
    if close := get_close_matches(wrong.lower(), known, n=1):
        return f"Did you mean '{close[0]}'?"
    if 0 < len(known) <= MAX_CHOICES_LISTED:
        return f"Use one of: {', '.join(known)}."
    return "Add it, or correct the name."


def unknown(kind: str, name: str, choices: Iterable[str]) -> str:
    """The whole message for a name that does not exist."""
    return f"There is no {kind} '{name}'. {suggest(name, choices)}"


def harmless(text: str) -> str:
    """One line that cannot move a terminal's cursor, reorder what is shown or command a CI runner."""
    line = _CONTROL.sub(lambda found: " " if found[0].isspace() else ascii(found[0])[1:-1], text)
    return line.replace("##[", "## [")
