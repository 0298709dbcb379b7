"""Set two auto-compact windows on one model, and read the total of `/context` under each."""

import re

from forkpoint.probe.script import Session


def total_with(agent: Session, window: str) -> str:
    agent.restart("--autocompact", window)
    agent.type("/context")
    return agent.wait(lambda: re.search(r"[\d.]+k?/(\d+[km]) tokens", agent.screen), "the total")[1]


def run(agent: Session) -> str:
    return ", ".join(total_with(agent, window) for window in ("300k", "1m"))
