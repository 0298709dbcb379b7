"""A question or a verdict as plain text, made from its JSON form, for `decide`, `now` and the plugin."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from forkpoint_now.guide import Json

Emphasis = Callable[[str], str]

_LINE_LABELS = {"keys": "   Press: ", "menu": "   Choose: "}
_EFFECTS = ("lost", "kept", "undo", "cost", "trap")


def question_intro(question: Json, bold: Emphasis = str) -> list[str]:
    quotes = (
        f"{fact['claim']} {fact['conditions'] or ''}".strip() + f" ({fact['standing']})"
        for fact in question["facts"]
    )
    return [bold(question["ask"]), *filter(None, [question["help"]]), *quotes]


def question_text(question: Json, to_answer: Callable[[str, str], str], bold: Emphasis = str) -> str:
    """`to_answer` takes the ids of the question and of an answer, and says what to type."""
    options = (f"  {to_answer(question['id'], name)}: {label}" for name, label in question["answers"].items())
    return "\n".join([*question_intro(question, bold), *options])


def verdict_text(
    verdict: Json, ticked: Collection[str], to_tick: Callable[[str], str], bold: Emphasis = str
) -> str:
    """The move and its steps, and no more, so that they fit a screen."""
    boxes = [f"  {to_tick(name)}: {label}" for name, label in verdict["steps"].items() if name not in ticked]
    lines = [
        reason_text(verdict, bold),
        failure_text(verdict),
        *(["First add any that are true, and the steps change:", *boxes] if boxes else []),
    ]
    return "\n".join([*filter(None, lines), "", steps_text(verdict["procedure"], bold)])


def reason_text(verdict: Json, bold: Emphasis = str) -> str:
    return f"{bold(verdict['name'])}. Our advice: {verdict['why']}"


def details_text(verdict: Json, bold: Emphasis = str) -> str:
    effects = (f"{name.capitalize()}: {verdict[name]}" for name in _EFFECTS if name in verdict)
    sources: dict[str, list[str]] = {}
    for fact in verdict["facts"]:
        sources.setdefault(fact["standing"], []).append(fact["id"])
    sections = {
        "Only if you want to go back": steps_text(verdict["way_back"], bold),
        "What to expect": "\n".join(effects),
        "Sources": "\n".join(f"{', '.join(ids)} ({standing})" for standing, ids in sources.items()),
    }
    return "\n\n".join(f"{bold(title)}\n{body}" for title, body in sections.items() if body)


def details_offer(to_type: str) -> str:
    return f"For the way back, what you lose and the sources: {to_type}"


def failure_text(verdict: Json) -> str:
    if not (run := verdict.get("failed")):
        return ""
    return f"Warning: These steps failed when we played them in {run['release']}: {' '.join(run['faults'])}"


def steps_text(steps: list[Json], bold: Emphasis) -> str:
    """What is to be pasted stands alone on its line, unwrapped, so that it can be copied whole."""
    lines, number = [], 0
    for step in steps:
        # A menu's entry is part of the step that opens the menu.
        if step["kind"] != "menu":
            number += 1
            lines.append(bold(f"{number}. {step['title']}"))
        warning = step["warning"] and f"   Warning: {step['warning']}"
        text = step["text"] and f"   {step['text']}"
        if label := _LINE_LABELS.get(step["kind"]):
            lines += [warning, step["line"] and label + step["line"], text]
        else:
            lines += [warning, text, step["line"]]
    return "\n".join(filter(None, lines))
