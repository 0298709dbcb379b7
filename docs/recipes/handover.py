"""A SessionStart hook for Claude Code that puts the project's handover file into the context, and says so."""

import json
import os
import sys
import time

NAME = "HANDOVER.md"
LIMIT = 10_000  # longer output reaches the model only as a preview
GAP = f"\n\n[The middle is left out. Read {NAME} before you go on.]\n\n"


def load(project: str) -> tuple[str, str]:
    """What to tell the person, and what to give the model."""
    path = os.path.join(project, NAME)
    if not os.path.isfile(path):
        return "", ""
    if os.path.islink(path):  # in a cloned repository, it could lead to your secrets
        return f"{NAME} was not loaded, because it is a link to another file.", ""
    with open(path, encoding="utf-8-sig", errors="replace") as file:
        notes = file.read()
    if not notes.strip():
        return "", ""
    changed = time.strftime("%Y-%m-%d %H:%M", time.localtime(os.path.getmtime(path)))
    text = f"Notes from earlier work, in {path}, last changed {changed}. They may be out of date.\n\n{notes}"
    loaded = f"Loaded {NAME}, last changed {changed}."
    units = text.encode("utf-16-le")  # JavaScript counts an emoji as two characters
    if len(units) <= 2 * LIMIT:
        return loaded, text
    # The newest notes may be at either end.
    half = (LIMIT - len(GAP)) // 2 * 2
    ends = (end.decode("utf-16-le", "ignore") for end in (units[:half], units[-half:]))
    return f"{loaded} It is too long, so its middle was left out.", GAP.join(ends)


if __name__ == "__main__":
    try:
        for_you, for_model = load(os.environ.get("CLAUDE_PROJECT_DIR") or os.getcwd())
        if for_you:
            output = {"hookEventName": "SessionStart", "additionalContext": for_model}
            print(json.dumps({"systemMessage": for_you, "hookSpecificOutput": output}))
    except Exception as error:  # noqa: BLE001 - no failure here is worth stopping the agent for
        print(f"handover.py: {error!r}", file=sys.stderr)
