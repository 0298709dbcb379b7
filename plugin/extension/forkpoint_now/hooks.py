"""What the plugin runs: `run.py AGENT JOB [OPTION=VALUE]...`, with the agent's event as JSON on stdin.

These run on every prompt. So each job imports only what it needs, and a failure is never the agent's problem.
"""

from __future__ import annotations

import json
import os
import sys

from forkpoint_now.guide import load
from forkpoint_now.handover import handover
from forkpoint_now.readers import reader_of
from forkpoint_now.reading import COMPACTED, NO_REPLY, REWRITTEN, Reading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from forkpoint_now.guide import Json

TYPED = "forkpoint now"
"""The hook answers a prompt of these words, at no cost of a request, unless it is given another `ask`."""
NEW_CONVERSATIONS = ("startup", "clear", "compact")


class Invocation:
    """One run. The options say how this agent differs from the usual."""

    def __init__(self, agent: str, event: Json, options: dict[str, str]) -> None:
        self.agent, self.event = agent, event
        self.file: str = event.get("transcript_path") or ""
        self.project: str = options.get("project") or event.get("cwd") or os.getcwd()
        self.how_to_ask = options.get("ask", TYPED)
        self.shows_markdown = options.get("shows") == "markdown"
        self.notes_go_with_prompt = options.get("notes") == "with-first-prompt"


def main(agent: str, job: str, *options: str) -> None:
    jobs = {"start": on_start, "prompt": on_prompt, "status": status, "command": command}
    try:
        call = Invocation(
            agent, json.load(sys.stdin.buffer), dict(option.split("=", 1) for option in options)
        )
        sys.stdout.buffer.write(jobs[job](call).encode(errors="replace"))
    except Exception as error:  # noqa: BLE001 - no failure here is worth stopping the agent for
        print(f"forkpoint: {type(error).__name__}: {error}", file=sys.stderr)


def on_start(call: Invocation) -> str:
    return _notes(call) if call.event["source"] in NEW_CONVERSATIONS else ""


def on_prompt(call: Invocation) -> str:
    from forkpoint_now.measures import size_lines
    from forkpoint_now.reminder import is_news, reminder

    reader, rules, is_saved = reader_of(call.agent), load("rules"), os.path.isfile(call.file)
    reading = reader.read(call.file) if is_saved else Reading()
    words = _words_for_us(call.event.get("prompt") or "", rules)
    if call.how_to_ask == TYPED and words is not None:
        return json.dumps({"continue": False, "stopReason": _answer(call, reading, words)})
    tokens = reading.tokens or 0
    if is_saved and is_news(call.file, tokens, size_lines(rules, reading), reader.rewritten_since):
        for_you = f"At the next pause, type {call.how_to_ask} for the next move."
        return json.dumps(reminder(call.event["hook_event_name"], tokens, for_you))
    is_new = not tokens and reading.why_unknown in (NO_REPLY, COMPACTED, REWRITTEN)
    return _notes(call) if is_new and call.notes_go_with_prompt else ""


def status(call: Invocation) -> str:
    from forkpoint_now.status_line import status_line

    reading = reader_of(call.agent).read_status(call.event)
    return status_line(load("rules"), call.agent, reading, call.how_to_ask)


def command(call: Invocation) -> str:
    """For an agent whose plugins can add a command of their own."""
    reading = reader_of(call.agent).read_status(call.event)
    return _answer(call, reading, call.event["arguments"].split())


def _notes(call: Invocation) -> str:
    if not (notes := handover(call.project)):
        return ""
    output = {"hookEventName": call.event["hook_event_name"], "additionalContext": notes}
    return json.dumps({"hookSpecificOutput": output})


def _words_for_us(prompt: str, rules: Json) -> list[str] | None:
    """None for any other prompt, even one that starts alike, as in `forkpoint now crashes`."""
    ours, words = TYPED.split(), prompt.split(maxsplit=len(rules["words"]))
    start, answers = words[: len(ours)], words[len(ours) :]
    return answers if start == ours and set(answers) <= set(rules["words"]) else None


def _answer(call: Invocation, reading: Reading, words: list[str]) -> str:
    from forkpoint_now.consultation import Consultation
    from forkpoint_now.in_agent import answer

    consultation = Consultation()
    consultation.take(call.agent, call.file or None, reading, call.project)
    return answer(consultation, call.how_to_ask, words, as_markdown=call.shows_markdown)
