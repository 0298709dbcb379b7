"""Read a file in the very last turn, compact, and list what is left of that turn."""

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    agent.plant("notes.txt", "FILE-CONTENT\n")
    agent.move_on()
    last = agent.say("LAST-MESSAGE", agent.adapter.read("notes.txt"))
    require("FILE-CONTENT" in last, "the file is sent before compaction")
    after = agent.compact()
    parts = {"message": "LAST-MESSAGE", "file": "FILE-CONTENT", "reply": last.answer}
    return ", ".join(part for part, text in parts.items() if text in after) or "nothing"
