"""Try each form of the command, and read the window after it."""

import json
import re

from forkpoint.probe.script import ESCAPE, Session

WINDOW = r"Current setting for .*?(\d+[km]) tokens"


def window(agent: Session) -> str:
    agent.type("/autocompact")
    size = agent.wait(lambda: re.search(WINDOW, agent.screen), "the current setting")[1]
    agent.press(ESCAPE)
    agent.unsee(WINDOW)
    agent.wait_idle()
    return size


def window_after(agent: Session, argument: str) -> str:
    agent.type(f"/autocompact {argument}")
    agent.settle()
    return window(agent)


def run(agent: Session) -> str:
    seen = {argument: window_after(agent, argument) for argument in ("99k", "100k", "1m", "1001k", "500k")}
    agent.restart()
    seen["restarted"] = window(agent)
    agent.restart("--model", "sonnet")
    seen["other model"] = window(agent)
    agent.restart()
    seen["auto"] = window_after(agent, "auto")
    agent.plant("/etc/claude-code/managed-settings.json", json.dumps({"autoCompactWindow": 200_000}))
    agent.restart()
    seen["managed"] = window_after(agent, "500k")
    return "; ".join(f"{moment}: {size}" for moment, size in seen.items())
