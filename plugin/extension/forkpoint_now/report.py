"""A measured session as text: its verdict in brief, and on request the figures behind it."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from forkpoint_now.card_text import Emphasis, failure_text, steps_text
from forkpoint_now.compiled.borrowed import harmless

if TYPE_CHECKING:
    from forkpoint_now.guide import Json

UNKNOWN, DETAILS = "unknown", "details"


def brief_text(state: Json) -> str:
    """The figures that the advice rests on in one line, and the warnings in short."""
    tokens, idle = state["tokens"], state["idle_seconds"]
    figures = [
        f"{tokens:,} tokens" if tokens else f"Size {UNKNOWN}: {state['why_no_tokens']}",
        _compaction(state) if tokens and state["compacts_at"] else "",
        "" if idle is None else f"idle {duration(idle)}",
    ]
    warnings = (f"Warning: {warning}" for warning in state["warnings_in_brief"])
    return "\n".join(["; ".join(filter(None, figures)) + ".", *warnings])


def brief_verdict_text(state: Json, offers: list[str], bold: Emphasis = str) -> str:
    """The end is what stays on the screen. So the steps come last, and several end by naming the first."""
    verdict = state["verdict"]
    steps = [step for step in verdict["procedure"] if step["kind"] != "menu"]
    whose = "Going by your answers" if state["overruled"] else "Our advice"
    parts = [
        bold(f"{whose}: {verdict['name']}."),
        brief_text(state),
        *offers,
        failure_text(verdict),
        steps_text(verdict["procedure"], bold),
    ]
    card = "\n".join(filter(None, parts))
    if len(steps) < 2:
        return card
    first = f"{verdict['name']} takes {len(steps)} steps. Next is 1: {steps[0]['title']}."
    return f"{card}\n\n{bold(first)}"


def offer_labels(offers: dict[str, str]) -> dict[str, str]:
    """With the offer of the details, which every verdict makes."""
    return {word: f"If: {label}" for word, label in offers.items()} | {DETAILS: "Why, and the way back"}


def usual_text(state: Json) -> str:
    return f"{state['usual_move']}." if state["usual_move"] else ""


def measured_text(state: Json) -> str:
    if not state["agent"]:
        none = "No session was found for this folder. Name one with --session, or answer every question."
        return "\n".join([none, *state["warnings"]])
    program = " ".join(filter(None, [state["agent_name"], state["version"] or f"(release {UNKNOWN})"]))
    rows = {
        "Agent": ", ".join(filter(None, [program, state["model"]])),
        "Session": shortened(state["session"]) if state["session"] else "no file",
        "Size": _size(state),
        "Limit": _compaction(state) if state["compacts_at"] else "",
        "Idle": _idle(state),
        "Uncommitted": _uncommitted(state["uncommitted_files"]),
        "Jobs": "running in the background" if state["jobs_running"] else UNKNOWN,
        "Filled in": "; ".join(state["filled_in"].values()),
    }
    unknown = [label for label, value in rows.items() if value == UNKNOWN]
    rows = {**rows, **dict.fromkeys(unknown, ""), "Unknown": ", ".join(unknown).lower()}
    lines = [f"{label:<13}{value}" for label, value in rows.items() if value]
    return "\n".join([*lines, *(f"Warning: {warning}" for warning in state["warnings"])])


def closing_text(state: Json) -> str:
    lines = _break_even(state["break_even"], state["verdict"]["action"]) if state["break_even"] else []
    if address := state["address"]:
        where = "This card" if "://" in address else "This card, under the address of your copy of the site"
        lines.append(f"{where}: {address}")
    return "\n".join(lines)


def shortened(file: str) -> str:
    home = os.path.join(os.path.expanduser("~"), "")
    short = f"~{os.sep}{file[len(home) :]}" if file.startswith(home) else file
    return harmless(short)


def duration(seconds: float) -> str:
    minutes = int(seconds // 60)
    if minutes < 1:
        return f"{int(seconds)} s"
    if minutes < 60:
        return f"{minutes} min"
    if minutes < 48 * 60:
        return f"{minutes // 60} h {minutes % 60} min".removesuffix(" 0 min")
    return f"{minutes // (24 * 60)} days"


def _size(state: Json) -> str:
    tokens, window = state["tokens"], state["window"]
    if not tokens:
        return f"{UNKNOWN}: {state['why_no_tokens']}"
    if not window:
        return f"{tokens:,} tokens at the last reply; window {UNKNOWN}"
    return f"{tokens:,} tokens at the last reply, {100 * tokens / window:.0f}% of {window:,}"


def _compaction(state: Json) -> str:
    usually = "" if state["compacts_at_is_reported"] else " by default"
    return f"auto-compacts at {state['compacts_at'] / 1000:,.0f}K{usually}"


def _idle(state: Json) -> str:
    idle, lifetime = state["idle_seconds"], state["cache_seconds"]
    if idle is None:
        return UNKNOWN
    cache = f"; the cache lasts {duration(lifetime)}" if lifetime else ""
    return f"{duration(idle)} since the last request{cache}"


def _uncommitted(files: int | None) -> str:
    if files is None:
        return UNKNOWN
    return {0: "nothing", 1: "1 change"}.get(files, f"{files:,} changes")


def _break_even(found: Json, move: str) -> list[str]:
    """Only for the move that is advised. The advice does not turn on the price of another."""
    requests = {state: moves[move] for state, moves in found["pays_back_at"].items() if move in moves}
    if not requests:
        return []
    lines = [
        f"Break-even at API prices ({found['model']}; cache: {found['cache'].lower()}), on our assumptions"
    ]
    late = f"after request {found['requests']}, if at all. Its gain is a shorter history"
    for state, request in requests.items():
        lines.append(
            f"  With the cache {state}, it pays back {f'at request {request}' if request else late}."
        )
    return lines
