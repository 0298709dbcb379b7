"""Put text after /branch, and see which conversation is saved under it."""

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    original = agent.say("OLD-TOPIC")
    agent.type("/branch THE-NAME")
    if agent.happens(lambda: len(agent.model.turns()) > 1, within=3):
        return "prompt"
    agent.see("Branched")
    require(agent.adapter.is_in_fork(agent.say("IN-THE-COPY"), original), "the next message goes to the copy")
    agent.clear()
    agent.say("A third topic.")
    agent.reopen("THE-NAME")
    request = agent.say("The next message.")
    require("OLD-TOPIC" in request, "one of the two conversations is opened")
    return "names-copy" if "IN-THE-COPY" in request else "names-original"
