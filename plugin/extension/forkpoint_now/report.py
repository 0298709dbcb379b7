"""What stands before and after the question or the card: the measurements, the break-even and the address."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from forkpoint_now.compiled.borrowed import harmless

if TYPE_CHECKING:
    from forkpoint_now.guide import Json

UNKNOWN = "unknown"


def measured_text(state: Json) -> str:
    if not state["agent"]:
        none = "No session was found for this folder. Name one with --session, or answer every question."
        return "\n".join([none, *state["warnings"]])
    program = " ".join(filter(None, [state["agent_name"], state["version"] or f"(release {UNKNOWN})"]))
    rows = {
        "Agent": ", ".join(filter(None, [program, state["model"]])),
        "Session": shortened(state["session"]) if state["session"] else "no file",
        "Size": _size(state),
        "Idle": _idle(state),
        "Uncommitted": _uncommitted(state["uncommitted_files"]),
        "Jobs": "running in the background" if state["jobs_running"] else UNKNOWN,
        "Filled in": "; ".join(state["filled_in"].values()),
    }
    lines = [f"{label:<13}{value}" for label, value in rows.items() if value]
    return "\n".join([*lines, *(f"Warning: {warning}" for warning in state["warnings"])])


def closing_text(state: Json, *, details: bool) -> str:
    if not state["verdict"]:
        return f"{state['usual_move']}." if state["usual_move"] else ""
    if not details:
        return ""
    lines = _break_even(state["break_even"]) if state["break_even"] else []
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


def _break_even(found: Json) -> list[str]:
    lines = [
        f"Break-even at API prices ({found['model']}; cache: {found['cache'].lower()}), on our assumptions"
    ]
    for state, moves in found["pays_back_at"].items():
        paybacks = (
            f"{move} pays back at request {request}"
            if request
            else f"{move} does not pay back in {found['requests']} requests"
            for move, request in moves.items()
        )
        lines.append(f"  With the cache {state}: {'; '.join(paybacks)}.")
    return lines
