"""What the plugin runs: `run.py AGENT JOB [OPTION=VALUE]...`, with the agent's event as JSON on stdin.

These run on every prompt. So each job imports only what it needs, and a failure is never the agent's problem.
"""

from __future__ import annotations

import json
import os
import sys
import time

from forkpoint_now.guide import load
from forkpoint_now.reading import Reading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

    from forkpoint_now.guide import Json

TYPED = "forkpoint now"
"""A hook can answer a prompt of these words, at no cost of a request."""
LAUNCHER = "launcher"
"""As the option `ask`, it stands for the line that `launcher.py` gives."""
REWIND_UNSEEN = "a rewind leaves no trace that this hook could see"


class Invocation:
    """One run. The options say how this agent differs from the usual."""

    def __init__(self, agent: str, event: Json, options: dict[str, str]) -> None:
        self.agent, self.event, self.options = agent, event, options
        self.file: str = event.get("transcript_path") or ""

    @property
    def reader(self) -> ModuleType:
        from forkpoint_now.readers import reader_of

        return reader_of(self.agent)

    def read(self) -> Reading:
        return self.reader.read(self.file) if os.path.isfile(self.file) else Reading()


def main(agent: str, job: str, *options: str) -> None:
    jobs = {
        "prompt": on_prompt,
        "answer": on_our_words,
        "remind": remind,
        "status": status,
        "command": command,
    }
    try:
        call = Invocation(
            agent, json.load(sys.stdin.buffer), dict(option.split("=", 1) for option in options)
        )
        sys.stdout.buffer.write(jobs[job](call).encode(errors="replace"))
    except Exception as error:  # noqa: BLE001 - no failure here is worth stopping the agent for
        print(f"forkpoint: {type(error).__name__}: {error}", file=sys.stderr)


def on_prompt(call: Invocation) -> str:
    return on_our_words(call) or remind(call)


def on_our_words(call: Invocation) -> str:
    """Nothing for any other prompt, even one that starts alike, as in `forkpoint now crashes`."""
    prompt: str = (call.event.get("prompt") or "").strip()
    if not prompt.lower().startswith(TYPED) or len(prompt.splitlines()) > 1:
        return ""

    from forkpoint_now.in_agent import words_of

    start, words = prompt.lower().split()[:2], words_of(prompt.split()[2:])
    if start != TYPED.split() or not set(words) <= set(load("rules")["words"]):
        return ""
    reading = call.read()
    if reading.tokens and call.options.get("rewinds") == "unseen":
        reading.lose_size(REWIND_UNSEEN)
    return json.dumps({"continue": False, "stopReason": _answer(call, reading, words)})


def remind(call: Invocation) -> str:
    from forkpoint_now.measures import due_move, size_lines
    from forkpoint_now.reminder import is_news, reminder

    rules, reading = load("rules"), call.read()
    if not reading.tokens:
        return ""
    is_big = size_lines(rules, call.agent, reading)[-1] + 1
    if not is_news(call.file, reading.tokens, [is_big], call.reader.rewritten_since):
        return ""
    reading.last_request = time.time()  # one has just ended, or is about to start
    if not (move := due_move(rules, call.agent, reading)):
        return ""
    size = f"{reading.tokens:,} tokens"
    for_you = f"{move}: type {_how_to_ask(call, reading)} ({size})"
    return json.dumps(reminder(call.event["hook_event_name"], for_you, f"The context holds {size}."))


def status(call: Invocation) -> str:
    from forkpoint_now.status_line import status_line

    reading = call.reader.read_status(call.event)
    return status_line(load("rules"), call.agent, reading, _how_to_ask(call, reading))


def command(call: Invocation) -> str:
    """For an agent whose plugins can add a command of their own."""
    return _answer(call, call.reader.read_status(call.event), call.event["arguments"].split())


def _how_to_ask(call: Invocation, reading: Reading) -> str:
    """The option `since` is the first release that has the command in `ask`."""
    if since := call.options.get("since"):
        from forkpoint_now.compiled.borrowed import semantic_key

        if not reading.version or semantic_key(reading.version) < semantic_key(since):
            return TYPED
    if (line := call.options.get("ask", TYPED)) != LAUNCHER:
        return line

    from forkpoint_now.launcher import short_line

    return short_line()


def _answer(call: Invocation, reading: Reading, words: list[str]) -> str:
    from forkpoint_now.consultation import Consultation
    from forkpoint_now.in_agent import answer

    consultation = Consultation()
    consultation.take(call.agent, call.file or None, reading, call.event.get("cwd") or os.getcwd())
    as_markdown = call.options.get("shows") == "markdown"
    return answer(consultation, _how_to_ask(call, reading), words, as_markdown=as_markdown)
