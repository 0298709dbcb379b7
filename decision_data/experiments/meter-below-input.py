"""Report two sizes, and read the line below the input box after each."""

import re

from forkpoint.probe.script import Session

BELOW_THE_BOX = r"╹▀+\n.* (\d+\.\dK \(\d+%\))"


def shown_after(agent: Session, tokens: int) -> str:
    agent.model.tokens = tokens
    agent.say(f"A turn that reports {tokens}.")
    agent.settle()
    meter = re.search(BELOW_THE_BOX, agent.screen)
    return meter[1] if meter else "nothing"


def run(agent: Session) -> str:
    return f"{shown_after(agent, 90_000)}, then {shown_after(agent, 50_000)}"
