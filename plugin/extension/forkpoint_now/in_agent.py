"""The verdict inside an agent, where the person answers by typing the command again with one more word."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from forkpoint_now import Mistake
from forkpoint_now.card_text import details_text, reason_text
from forkpoint_now.compiled.borrowed import unknown
from forkpoint_now.consultation import Consultation
from forkpoint_now.finding import find_session
from forkpoint_now.report import (
    DETAILS,
    brief_text,
    brief_verdict_text,
    closing_text,
    measured_text,
    offer_labels,
    usual_text,
)
from forkpoint_now.walk import AGENT

if TYPE_CHECKING:
    from forkpoint_now.guide import Json

STEPS, HELP = "steps", ("help", "--help", "-h")
ONLY_TO_READ = (DETAILS, STEPS, *HELP)
"""The words that ask for text, and answer nothing."""
COMMENT = "#"
"""What follows it is ignored, as in a shell. So an offered line works with its label too."""
WIDTH = 74
"""What an agent leaves of 80 columns."""


def from_shell(agent: str, typed: str, words: list[str]) -> str:
    """For a shell command that the agent runs, which has to find the session for itself."""
    consultation = Consultation()
    try:
        consultation.answer(AGENT, agent)
        find_session(consultation, None, None)
    except Mistake as error:
        return str(error)
    return answer(consultation, typed, words, as_markdown=False)


def words_of(typed: list[str]) -> list[str]:
    return " ".join(typed).partition(COMMENT)[0].lower().split()


def take_words(consultation: Consultation, words: list[str]) -> None:
    """Each word answers the open question, or else is a tick box, a move, or one other question's answer."""
    guide = consultation.guide
    questions = {name: question["answers"] for name, question in guide.questions.items() if name != AGENT}
    for word in words_of(words):
        asked = consultation.as_data()["question"]
        fitting = [name for name, answers in questions.items() if word in answers]
        if asked and word in asked["answers"]:
            consultation.answer(asked["id"], word)
        elif word in guide.ticks:
            consultation.tick([word])
        elif word in guide.rules["moves"]:
            for question, meant in guide.rules["moves"][word].items():
                consultation.answer(question, meant)
        elif len(fitting) == 1:
            consultation.answer(fitting[0], word)
        elif word not in ONLY_TO_READ and (asked or not fitting):  # else it was measured meanwhile
            offered = asked["answers"] if asked else consultation.offers()
            raise Mistake(unknown("answer", word, [*offered, *guide.rules["moves"]]))


def answer(consultation: Consultation, typed: str, words: list[str], *, as_markdown: bool) -> str:
    try:
        take_words(consultation, words)
    except Mistake as error:
        return f"{error}\nTo start again: {typed}"
    return screen(consultation, typed, words_of(words), as_markdown=as_markdown)


def screen(consultation: Consultation, typed: str, words: list[str], *, as_markdown: bool = False) -> str:
    """The question or the verdict, once the words have been taken."""
    if set(words) & set(HELP):
        return _help(consultation, typed)
    state, so_far = consultation.as_data(), " ".join([typed, *(w for w in words if w not in ONLY_TO_READ)])
    if question := state["question"]:
        parts = [
            measured_text(state) if DETAILS in words else brief_text(state),
            usual_text(state) or _taken_as(consultation, words),
            " ".join(filter(None, [question["ask"], question["help"]])),
            *(fact["claim"] for fact in question["facts"]),
            *_lines(so_far, question["answers"]),
        ]
        return "\n".join(filter(None, parts))

    verdict = state["verdict"] | {
        key: [_safe_to_copy(step, as_markdown) for step in state["verdict"][key]]
        for key in ("procedure", "way_back")
    }
    if DETAILS in words:
        parts = [reason_text(verdict), measured_text(state), details_text(verdict), closing_text(state)]
        return "\n\n".join([*filter(None, parts), f"For the steps: {so_far} {STEPS}"])
    offers = offer_labels(consultation.offers())
    return brief_verdict_text(state | {"verdict": verdict}, _lines(so_far, offers))


def _lines(so_far: str, labels: dict[str, str]) -> list[str]:
    return [f"  {so_far} {word} {COMMENT} {label}" for word, label in labels.items()]


def _taken_as(consultation: Consultation, words: list[str]) -> str:
    """A move's name stands for answers, which the person should see."""
    guide = consultation.guide
    meant = (pair for word in words for pair in guide.rules["moves"].get(word, {}).items())
    labels = "; ".join(guide.questions[question]["answers"][answer] for question, answer in meant)
    return labels and f"Taken as: {labels}."


def _help(consultation: Consultation, typed: str) -> str:
    rules = consultation.guide.rules
    usual = " ".join(rules["usual"]["answers"].values())
    examples = {usual: rules["usual"]["label"], f"{usual} {DETAILS}": "Why, and the way back"}
    return "\n".join(
        [
            "This measures the session, asks the rest, and gives the next move.",
            "Each answer is one more word on the line.",
            *([f"So is the name of a move: {', '.join(rules['moves'])}."] if rules["moves"] else []),
            *_lines(typed, examples),
            f"  {typed} {COMMENT} Start with the first question",
        ]
    )


def _safe_to_copy(step: Json, as_markdown: bool) -> Json:
    """An agent breaks a long line wherever the window ends, and may read `*` and `$` as Markdown."""
    if not step["line"]:
        return step
    would_break = step["kind"] == "shell" and len(step["line"]) > WIDTH
    lines = _shell_lines(step["line"]) if would_break else [step["line"]]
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
