"""Close the terminal after two conversations, and see which one the option to continue reopens."""

from forkpoint.probe.script import Session


def run(agent: Session) -> str:
    agent.say("OLD-TOPIC")
    agent.clear()
    agent.say("NEW-TOPIC")
    agent.restart(*agent.adapter.continue_arguments)
    agent.happens(lambda: False, within=3)  # the prompt can appear before the history is loaded
    request = agent.say("The next message.")
    if "OLD-TOPIC" in request:
        return "earlier"
    return "latest" if "NEW-TOPIC" in request else "none"
