"""Name the traps of YAML's syntax: why it refuses a line, and where it cuts text short without a word."""

import re
from typing import Any

import yaml

_LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_SENTENCE_END = (".", "!", "?")
_THOUSANDS = re.compile(r",\d{3}(?!\d|\.\d+\.)")
_CAUSES = {
    r" *\t": "The line is indented with a tab. Use spaces.",
    r"```": "The line is a Markdown code fence. Remove it.",
    r"<{7}|={7}|>{7}": "The file holds a merge conflict. Resolve it.",
    r"[^:]*:\xa0| *-?\xa0": "The line has a no-break space. Type an ordinary one.",
    r"[ -]*[\w-]+:[^\s/]": "Put a space after the colon.",
}
_USUAL_CAUSE = (
    "Check the indentation, and put quotes around text that holds ': ' or starts with a symbol such as "
    "` { [ @ or *."
)


def explain(error: yaml.MarkedYAMLError, text: str) -> tuple[int, str]:
    """The line of a syntax error, and its message."""
    # An open quote or bracket is only noticed further down; its own line is the useful one.
    unclosed = error.context and any(word in error.context for word in ("quoted", "flow", "simple key"))
    mark = error.context_mark if unclosed else error.problem_mark
    line, lines = mark.line + 1 if mark else 1, _LINE_BREAK.split(text)
    # A key that YAML took for text only fails on the next line.
    for number, source in reversed(list(enumerate(lines[:line], start=1))[-2:]):
        for pattern, cause in _CAUSES.items():
            if re.match(pattern, source):
                return number, f"Not valid YAML. {cause}"
    if "escape" in (error.problem or "") or "hexdecimal" in (error.problem or ""):
        return line, "Not valid YAML. A backslash between double quotes is an escape. Use single quotes."
    return line, f"Not valid YAML: {error.problem}. {_USUAL_CAUSE}"


def impossible_date(text: str) -> str | None:
    """The message for unquoted text that PyYAML would take for a date, and then fail on."""
    try:
        if yaml.SafeLoader.timestamp_regexp.match(text):
            yaml.safe_load(text)
    except ValueError:
        return f"'{text}' is not a date that exists. Correct it, or put quotes around it."
    return None


class Cuts:
    """Unquoted text ends at a ` #`, and within brackets at a comma.

    Each method takes a parser event, and gives the message for such a cut after it, or None.
    """

    def __init__(self, text: str) -> None:
        self._lines = [*_LINE_BREAK.split(text), ""]

    def _after(self, event: Any, length: int) -> str:
        line, column = int(event.end_mark.line), int(event.end_mark.column)
        return self._lines[line][column : column + length]

    def after_value(self, event: Any) -> str | None:
        start = self._after(event, 7)
        if start.startswith(" #"):
            comment = self._after(event, len(self._lines[event.end_mark.line])).strip()
            if _reads_on(event.value, comment):
                return (
                    f"YAML takes '{comment}' for a comment and drops it. If it is text, put quotes around "
                    "the whole value. If it is a comment, put two spaces before it."
                )
        elif event.value[-1:].isdigit() and (rest := _THOUSANDS.match(start)):
            return f"YAML splits '{event.value}{rest[0]}' at the comma. Put quotes around the whole value."
        return None

    def after_bare_key(self, event: Any) -> str | None:
        """For a key between braces that has no value."""
        if self._after(event, 20).lstrip().startswith(":"):
            return None
        return (
            f"YAML takes '{event.value}' for a key, as it follows a comma or an opening brace. "
            "Put quotes around the whole value."
        )


def _reads_on(value: str, comment: str) -> bool:
    """As in `See issue #12` and `Press # to add a note.`, and not in `Limits # optional` or `5 #max`."""
    if comment[1:2].strip():
        return not value[:1].isdigit() or " " in value
    return comment.endswith(_SENTENCE_END) and not value.endswith(_SENTENCE_END) and not comment[2].isupper()
