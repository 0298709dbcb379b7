"""Score the decision flow on labelled situations: `python scripts/bench/situations.py FILE`.

A situation's fields only say which answers are true of it. The real questions and rules do the rest.
"""

import argparse
import json
import re
from pathlib import Path
from typing import Any

import yaml

from forkpoint.features.flow.dialogue import Ask, Dialogue, Verdict

ROOT = Path(__file__).resolve().parents[2]


def true_answers(facts: dict[str, Any], ask: Ask) -> dict[str, bool]:
    """Whether each answer's label describes the situation."""
    only_in_chat = facts["findings_only_in_chat"] or facts["next_step_unrecorded"]
    match ask.id:
        case "agent":
            return {facts["tool"]: True}
        case "next":
            intents = {"try-alternative": "try", "undo": "undo", "big-search": "search"}
            return {
                intents.get(facts["intent"], "new" if facts["next"] == "unrelated-task" else "same"): True
            }
        case "state":
            return {
                "unchecked": facts["unverified"] != "none",
                "stuck": facts["corrections"] >= 2,
                "mid-step": facts["task_state"] == "mid-step",
                "pause": facts["task_state"] != "mid-step",
            }
        case "size":
            # The figures are read off the label, as a reader would read them.
            thousands, percent = map(int, re.findall(r"\d+", ask.answers["heavy"]))
            heavy = facts["context_tokens"] > min(thousands * 1000, facts["window_tokens"] * percent / 100)
            return {"heavy": heavy, "light": not heavy}
        case "away":
            cold = facts["cache"] == "cold"
            return {
                "no": facts["cache"] == "warm",
                "saved": cold and not only_in_chat,
                "unsaved": cold,
                "unsure": True,
            }
        case "notes":
            return {"read-only" if facts["read_only"] and only_in_chat else "writable": True}
    raise SystemExit(f"The scorer does not know the question '{ask.id}'.")


def decide(start: Dialogue, facts: dict[str, Any]) -> Verdict:
    dialogue = Dialogue(start.catalog, start.flow)
    while isinstance(state := dialogue.state(), Ask):
        true = true_answers(facts, state)
        dialogue.answer(state.id, next(answer for answer in state.answers if true.get(answer)))
    return state


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    cases = yaml.safe_load(parser.parse_args().file.read_bytes())["situations"]
    start = Dialogue.open(ROOT)
    right = 0
    for case in cases:
        verdict = decide(start, case["facts"])
        if verdict.action in (case["action"], *case["also_ok"]):
            right += 1
        else:
            print(f"{case['id']}: {verdict.action}, by the rule '{verdict.rule}'; labelled {case['action']}")
    print(json.dumps({"cases": len(cases), "action_right": right}))


if __name__ == "__main__":
    main()
