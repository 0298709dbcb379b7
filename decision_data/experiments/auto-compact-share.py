"""Read the default model's window from the program's own list, and find the share at which it compacts."""

import json

from forkpoint.probe.script import Session, require, start_program

PERCENTAGES = range(85, 100)


def run(agent: Session) -> str:
    listing = start_program(agent, "debug", "models", "--bundled").communicate()[0]
    models = json.loads(listing[listing.index("{") :])["models"]
    name = agent.say("The first message.").body["model"]
    window = next(model["context_window"] for model in models if model["slug"] == name)
    require(not agent.compacts_at(window * 84 // 100), "a conversation well inside the window is left alone")
    share = next((f"{each}%" for each in PERCENTAGES if agent.compacts_at(window * each // 100)), "none")
    return f"{share} of {window // 1000}K on {name}"
