"""The next question as a menu, or the verdict's card as a plan that the plugin can carry out."""

from __future__ import annotations

from itertools import combinations
from typing import TYPE_CHECKING

from forkpoint_now import Mistake
from forkpoint_now.card_text import steps_text
from forkpoint_now.guide import follow
from forkpoint_now.in_agent import ONLY_TO_READ, take_words, words_of
from forkpoint_now.report import DETAILS

if TYPE_CHECKING:
    from forkpoint_now.consultation import Consultation
    from forkpoint_now.guide import Json

MOVES = ("compact", "clear", "fork")
MENU_ROWS = 4
IN_REPLY = "Use no tool and write no file: put it in your reply, with nothing else."


def next_step(consultation: Consultation, words: list[str]) -> Json:
    """Has a `menu`, or a `plan` with the `other_answers` that were assumed not to hold.

    With neither, the user gets the text that the words ask for.
    """
    if set(words_of(words)) & set(ONLY_TO_READ):
        return {}
    try:
        take_words(consultation, words)
    except Mistake:
        return {}
    state = consultation.as_data()
    if question := state["question"]:
        node, _ = follow(consultation.guide.graph(state["agent"]), state["answers"])
        return {"menu": _menu(question, node["branches"])}
    plan = _plan(state, consultation.guide.rules["saving_limits"], [*words, DETAILS])
    offers = consultation.offers().items()
    assumed = [
        {"word": word, "label": f"No need. {label}"}
        for word, label in offers
        if consultation.question_of(word)
    ]
    return {"plan": plan, "other_answers": assumed} if plan else {}


def _menu(question: Json, branches: dict[str, str]) -> Json:
    """With too many answers, two that lead to the same place share a row. The last goes first."""
    labels = dict(question["answers"])
    for second, first in combinations(reversed(question["answers"]), 2):
        if len(labels) > MENU_ROWS and {first, second} <= set(labels) and branches[first] == branches[second]:
            other = labels.pop(second)
            labels[first] += f", or {other[0].lower()}{other[1:]}"
    return {
        "ask": "\n".join(filter(None, [question["ask"], question["help"]])),
        "rows": [{"word": word, "label": label} for word, label in labels.items()],
    }


def _plan(state: Json, saving_limits: str | None, for_details: list[str]) -> Json | None:
    """None for a card with a step that we cannot take for the user. A ticked box always adds one."""
    verdict, warnings = state["verdict"], state["warnings_in_brief"]
    if verdict["action"] not in MOVES or verdict["before"] or "failed" in verdict:
        return None
    steps = verdict["procedure"]
    at = [step["line"] for step in steps].index(verdict["line"])
    before, move, after = steps[:at], steps[at], steps[at + 1 :]
    notes, files, checks = (
        [step for step in before if step["kind"] == kind and step["saves"] and not step["destroys"]]
        for kind in ("prompt", "shell", "check")
    )
    if move["kind"] != "command" or len(notes[:1] + files[:1] + checks) < len(before):
        return None

    # Only a card for the same task picks the notes up again. Attaching them takes the place of that step.
    rest = [step for step in after if not (notes and step["line"] and step["line"] == verdict["resume"])]
    command, _, arguments = move["line"].removeprefix("/").partition(" ")
    return {
        "name": verdict["name"],
        "advice": f"{verdict['name']}. Our advice: {verdict['why']}",
        "command": command,
        "arguments": arguments,
        "notes": {"prompt": f"{notes[0]['line']} {IN_REPLY}", "attach": rest != after} if notes else None,
        "files": _files(files[0], saving_limits, for_details) if files else None,
        "cautions": [*filter(None, [move["warning"]]), *(check["text"] for check in checks), *warnings],
        "rest": steps_text(rest, str),
    }


def _files(step: Json, limits: str | None, for_details: list[str]) -> Json:
    """If the step no longer has the words of `limits`, they may be out of date, so all its text is shown."""
    text = step["text"] or ""
    shown = limits if limits and limits in text else text
    return {"line": step["line"], "limits": shown, "way_back": " ".join(for_details)}
