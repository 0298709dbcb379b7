"""Put text after the compact command, and see which request gets it."""

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    early = agent.say("The first message.").answer
    agent.move_on()
    line = f"{agent.adapter.compact_command} keep FOCUS-TEXT"
    agent.type(line)
    agent.wait(lambda: agent.shows(agent.adapter.compacted) or agent.model.turns(line), "a response")
    agent.wait_idle()
    require(agent.shows("keep FOCUS-TEXT"), "the agent echoes the whole line")
    is_silent = agent.shows(rf"keep FOCUS-TEXT\W*{agent.adapter.compacted}")
    is_message = bool(agent.model.turns(line))
    after = agent.say("The next message.")
    if is_message:
        require(early in after and "SUMMARY-" not in after, "the history is still whole after a message")
        return "sent-as-message"
    require(early not in after and "SUMMARY-" in after, "a summary replaces the early reply")
    if any("FOCUS-TEXT" in request for request in agent.model.summaries()):
        return "used"
    require("FOCUS-TEXT" not in after, "text that the summary did not get is not sent later")
    return "ignored" if is_silent else "ignored-with-a-notice"
