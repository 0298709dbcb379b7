"""Export a conversation twice under one name, and read the file after each."""

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    reply = agent.say("OLD-TOPIC").answer
    agent.type("/export chat.txt")
    first = agent.wait(lambda: agent.exists("chat.txt") and agent.text_of("chat.txt"), "the file")
    require("OLD-TOPIC" in first and reply in first, "the file holds the conversation")
    form = "markup" if first.lstrip().startswith(("{", "[", "<")) or "\x1b" in first else "plain text"
    agent.say("NEW-TOPIC")
    agent.type("/export chat.txt")
    agent.wait(lambda: agent.text_of("chat.txt") != first or agent.shows("exists"), "the second export")
    changed = agent.happens(lambda: agent.text_of("chat.txt") != first, within=2)
    return f"{form}, {'overwritten' if changed else 'not overwritten'}"
