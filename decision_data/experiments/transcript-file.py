"""Find the session's file by its id, read it after a compaction, and move it with the variable."""

import json

from forkpoint.probe.script import Request, Session, require

MARKERS = {"chat": ["CHAT-RULE", "PASTED-TEXT"], "file": ["FILE-CONTENT"], "output": ["COMMAND-OUTPUT"]}


def transcript(request: Request, folder: str) -> str:
    session = json.loads(request.body["metadata"]["user_id"])["session_id"]
    return f"{folder}/projects/-home-reader-project/{session}.jsonl"


def run(agent: Session) -> str:
    agent.plant("notes.txt", "FILE-CONTENT\n")
    agent.say("CHAT-RULE", agent.adapter.read("notes.txt"))
    agent.say("Run it.", agent.adapter.shell("echo command-output | tr a-z A-Z"))
    agent.paste("A line of a long paste.\n" * 100 + "PASTED-TEXT")
    agent.end_of_turn("PASTED-TEXT")
    agent.move_on()
    after = agent.compact()
    require("CHAT-RULE" not in after, "the message has left the context")
    file = transcript(after, "~/.claude")
    if not agent.happens(lambda: agent.exists(file) and after.answer in agent.text_of(file), within=5):
        return "elsewhere"
    text = agent.text_of(file)
    kept = (
        ", ".join(kind for kind, words in MARKERS.items() if all(word in text for word in words)) or "nothing"
    )

    state = agent.plant("~/moved/.claude.json", agent.text_of("~/.claude.json"))
    agent.environment = {"CLAUDE_CONFIG_DIR": str(state.parent)}
    agent.restart()
    moved = transcript(agent.say("The next message."), "~/moved")
    return f"{kept}; {'moves' if agent.happens(lambda: agent.exists(moved), within=5) else 'stays'}"
