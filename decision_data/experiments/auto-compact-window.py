"""Read the default window for each model, and list the different sizes."""

import re

from forkpoint.probe.script import Session

WINDOW = r"Current setting for .*?(\d+[km]) tokens"


def window(agent: Session, model: str) -> str:
    agent.restart("--model", model)
    agent.type("/autocompact")
    return agent.wait(lambda: re.search(WINDOW, agent.screen), "the current setting")[1]


def run(agent: Session) -> str:
    return ", ".join(sorted({window(agent, model) for model in ("opus", "sonnet", "haiku", "fable")}))
