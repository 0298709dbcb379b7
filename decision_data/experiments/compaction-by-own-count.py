"""Fill a small window with real text, with and without a lower threshold, until a summary is asked for."""

import math
import re

from forkpoint.probe.script import Inconclusive, Session

METER = r"k/40k tokens \((\d+)%\)"
MOST_TURNS = 25


def share_at_compaction(agent: Session) -> str:
    earlier = len(agent.model.summaries())
    for _ in range(MOST_TURNS):
        agent.type("/context")
        agent.settle()
        share = int(agent.wait(lambda: re.findall(METER, agent.screen), "the meter")[-1])
        agent.say(f"Turn {len(agent.model.requests)} counts.", agent.adapter.shell("seq 700"))
        if agent.model.summaries()[earlier:]:
            return f"{math.ceil(share / 10) * 10}%"
    raise Inconclusive(f"Nothing was compacted in {MOST_TURNS} turns.")


def run(agent: Session) -> str:
    agent.environment["COPILOT_PROVIDER_MAX_PROMPT_TOKENS"] = "40000"
    default = share_at_compaction(agent)
    agent.environment["COPILOT_BACKGROUND_COMPACTION_THRESHOLD"] = "0.6"
    agent.restart()
    return f"default {default}, set {share_at_compaction(agent)}"
