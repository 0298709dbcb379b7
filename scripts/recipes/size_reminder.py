"""A UserPromptSubmit hook for Claude Code that says when the context has passed a threshold."""

import json
import os
import sys

from forkpoint_now.readers.claude_code import read, rewritten_since
from forkpoint_now.reminder import is_news, reminder

THRESHOLDS = (120_000, 250_000)  # in tokens; a comma starts another threshold


def remind(file: str) -> None:
    if not os.path.isfile(file):  # the first prompt
        return
    tokens = read(file).tokens or 0
    if is_news(file, tokens, THRESHOLDS, rewritten_since):
        # A rewind by the Esc key leaves no trace for this hook, so it cannot know the present size.
        news = f"An earlier reply read {tokens:,} tokens."
        advice = "If /context shows over 250K or 60%, save your notes and /compact at a pause."
        print(json.dumps(reminder("UserPromptSubmit", f"{news} {advice}", news)))


if __name__ == "__main__":
    try:
        remind(os.path.expanduser(json.load(sys.stdin.buffer)["transcript_path"]))
    except Exception as error:  # noqa: BLE001 - no failure here is worth stopping the agent for
        print(f"size_reminder.py: {error!r}", file=sys.stderr)
