"""The verdict inside an agent, where the person answers by typing the command again with one more word."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from forkpoint_now import Mistake
from forkpoint_now.card_text import details_offer, details_text, question_text, verdict_text
from forkpoint_now.consultation import Consultation
from forkpoint_now.finding import find_session
from forkpoint_now.report import closing_text, measured_text
from forkpoint_now.walk import AGENT

if TYPE_CHECKING:
    from forkpoint_now.guide import Json

DETAILS = "details"


def from_shell(agent: str, typed: str, words: list[str]) -> str:
    """For a shell command that the agent runs, which has to find the session for itself."""
    consultation = Consultation()
    try:
        consultation.answer(AGENT, agent)
        find_session(consultation, None, None)
    except Mistake as error:
        return str(error)
    return answer(consultation, typed, words, as_markdown=False)


def answer(consultation: Consultation, typed: str, words: list[str], *, as_markdown: bool) -> str:
    details, words = DETAILS in words, [word for word in words if word != DETAILS]
    try:
        for word in words:
            _take(consultation, word)
    except Mistake as error:
        return f"{error} Type {typed} to start again."

    state, so_far = consultation.as_data(), " ".join([typed, *words])
    if state["question"]:
        middle = question_text(state["question"], lambda _, option: f"{so_far} {option}")
    else:
        verdict = state["verdict"] | {
            key: [_safe_to_copy(step, as_markdown) for step in state["verdict"][key]]
            for key in ("procedure", "way_back")
        }
        card = verdict_text(verdict, consultation.ticked, lambda tick: f"{so_far} {tick}")
        more = details_text(verdict) if details else details_offer(f"{so_far} {DETAILS}")
        middle = f"{card}\n\n{more}"
    # Each agent puts words of its own before the first line.
    parts = [f"This session\n{measured_text(state)}", middle, closing_text(state, details=details)]
    return "\n\n".join(filter(None, parts))


def _take(consultation: Consultation, word: str) -> None:
    if question := consultation.as_data()["question"]:
        consultation.answer(question["id"], word)
    else:
        consultation.tick([word])


def _safe_to_copy(step: Json, as_markdown: bool) -> Json:
    """An agent breaks a long line wherever the window ends, and may read `*` and `$` as Markdown."""
    if not step["line"]:
        return step
    lines = _shell_lines(step["line"]) if step["kind"] == "shell" else [step["line"]]
    if as_markdown:
        lines = [f"`` {line} ``" if "`" in line else f"`{line}`" for line in lines]
    return step | {"line": "\n".join(lines)}


def _shell_lines(command: str) -> list[str]:
    """A shell reads on after a line that ends in `&&`. One inside quotes is left alone."""
    lines = [""]
    for piece in re.split("(?<=&&) ", command):
        if lines[-1] and not (lines[-1].count('"') % 2 or lines[-1].count("'") % 2):
            lines.append("")
        lines[-1] = f"{lines[-1]} {piece}".lstrip()
    return lines
