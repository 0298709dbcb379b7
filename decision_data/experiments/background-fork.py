"""Fork into the background with a task, and look at the copy's first request and at the original's next."""

import json
import re

from forkpoint.probe.script import Session, require

INSTRUCTION = r"(?i)before [^.]*code[^.]*create [^.]*worktree"


def run(agent: Session) -> str:
    agent.start_git()
    before = agent.say("OLD-TOPIC")
    agent.type("/fork THE-TASK")
    first = agent.sent("THE-TASK")
    agent.settle()
    after = agent.say("The next message.")
    require("OLD-TOPIC" in first and "OLD-TOPIC" in after, "both have the conversation")
    prefix = "same prefix" if first.extends(before) else "new prefix"
    added = json.dumps(first.prompt[len(before.prompt) :])
    told = re.search(INSTRUCTION, added)
    require(told or "worktree" not in added, "a worktree is named only in an instruction that we recognise")
    worktree = "told to make a worktree" if told else "no word of a worktree"
    return f"{prefix}, {worktree}, {'you move' if first.answer in after else 'you stay'}"
