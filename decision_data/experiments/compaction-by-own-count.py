"""Fill a small window with real text, with and without a lower threshold, until a summary is asked for."""

import math
import re

from forkpoint.probe.script import Inconclusive, Session, require, start_program

METER = r"k/40k tokens \((\d+)%\)"
MOST_TURNS = 25
VARIABLE = "COPILOT_BACKGROUND_COMPACTION_THRESHOLD"


def take_turn(agent: Session) -> None:
    """Unlike `say`, it does not wait for a compaction to end."""
    text = f"Turn {len(agent.model.requests)} counts."
    agent.model.plan(text, agent.adapter.shell("seq 700"))
    agent.type(text)
    turns = agent.wait(lambda: [turn for turn in agent.model.turns(text) if turn.answer], "a reply")
    agent.see(turns[0].answer)
    agent.settle()


def share_at_compaction(agent: Session) -> str:
    earlier = len(agent.model.summaries())
    for _ in range(MOST_TURNS):
        agent.type("/context")
        agent.settle()
        share = int(agent.wait(lambda: re.findall(METER, agent.screen), "the meter")[-1])
        take_turn(agent)
        if agent.model.summaries()[earlier:]:
            take_turn(agent)  # the summary is still awaited, so it is made in the background
            return f"{math.ceil(share / 10) * 10}%"
    raise Inconclusive(f"Nothing was compacted in {MOST_TURNS} turns.")


def run(agent: Session) -> str:
    listed = start_program(agent, "help", "environment").communicate()[0]
    require("COPILOT_MODEL" in listed and VARIABLE not in listed, "the help lists only other variables")
    agent.model.may_summarise.clear()
    agent.environment["COPILOT_PROVIDER_MAX_PROMPT_TOKENS"] = "40000"
    default = share_at_compaction(agent)
    agent.environment[VARIABLE] = "0.6"
    agent.restart()
    return f"default {default}, set {share_at_compaction(agent)}"
