"""The project's handover file, as text for the start of a conversation."""

import os
import time

NAME = "HANDOVER.md"
LIMIT = 10_000  # longer output reaches the model only as a preview


def handover(project: str) -> str:
    path = os.path.join(project, NAME)
    if not os.path.isfile(path):
        return ""
    if os.path.islink(path):  # in a cloned repository, it could lead to your secrets
        return f"{NAME} was not loaded, because it is a link to another file. Tell the user."
    with open(path, encoding="utf-8-sig", errors="replace") as file:
        notes = file.read(LIMIT)
    if not notes.strip():
        return ""
    changed = time.strftime("%Y-%m-%d %H:%M", time.localtime(os.path.getmtime(path)))
    text = f"Notes from earlier work, in {path}, last changed {changed}. They may be out of date.\n\n{notes}"
    units = text.encode("utf-16-le")  # JavaScript counts an emoji as two characters
    if len(units) < 2 * LIMIT:
        return text
    notice = f"\n\n[Cut short here. The rest is in {NAME}.]"
    return units[: 2 * (LIMIT - len(notice))].decode("utf-16-le", "ignore") + notice
