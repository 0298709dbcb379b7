"""Score the decision flow on labelled situations: `python scripts/bench/situations.py FILE`.

A situation's fields only say which answers are true of it. The real questions and rules do the rest.
A situation may also name its `rule`, and the `most_steps` that its card may have.
"""

import argparse
import json
import re
from pathlib import Path
from typing import Any

import yaml

from forkpoint.decide.verdicts import Json, Verdicts
from forkpoint.registry import FEATURES, load
from forkpoint_now.walk import Walk

ROOT = Path(__file__).resolve().parents[2]


def true_answers(facts: dict[str, Any], ask: Json) -> dict[str, bool]:
    """Whether each answer's label describes the situation."""
    only_in_chat = facts["findings_only_in_chat"] or facts["next_step_unrecorded"]
    has_more = only_in_chat or facts["background_jobs"]
    match ask["id"]:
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
            thousands, percent = map(int, re.findall(r"\d+", ask["answers"]["heavy"]))
            heavy = facts["context_tokens"] > min(thousands * 1000, facts["window_tokens"] * percent / 100)
            return {"heavy": heavy, "light": not heavy}
        case "away":
            cold = facts["cache"] == "cold"
            return {
                "filed": facts["cache"] == "warm" and not only_in_chat,
                "no": facts["cache"] == "warm",
                "saved": cold and not only_in_chat,
                "unsaved": cold,
                "unsure": True,
            }
        case "notes":
            return {
                "nothing": not has_more,
                "read-only" if facts["read_only"] and only_in_chat else "writable": True,
            }
        case "keep":
            return {"something" if has_more or facts["others_changes"] else "nothing": True}
    raise SystemExit(f"The scorer does not know the question '{ask['id']}'.")


def decide(guide: Verdicts, facts: dict[str, Any]) -> Json:
    walk = Walk(guide)
    while ask := (state := walk.as_data())["question"]:
        true = true_answers(facts, ask)
        walk.answer(ask["id"], next(answer for answer in ask["answers"] if true.get(answer)))
    verdict: Json = state["verdict"]
    return verdict


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    cases = yaml.safe_load(parser.parse_args().file.read_bytes())["situations"]
    guide = Verdicts(load(ROOT), FEATURES)
    right = 0
    for case in cases:
        verdict = decide(guide, case["facts"])
        steps = sum(step["kind"] != "menu" for step in verdict["procedure"])
        is_its_card = verdict["rule"] == case.get("rule", verdict["rule"]) and steps <= case.get(
            "most_steps", steps
        )
        if is_its_card and verdict["action"] in (case["action"], *case["also_ok"]):
            right += 1
        else:
            print("{id}: {0[action]}, by the rule '{0[rule]}'; labelled {action}".format(verdict, **case))
    print(json.dumps({"cases": len(cases), "action_right": right}))


if __name__ == "__main__":
    main()
