"""Fork into the background with a task, and look at the copy's first request and at the original's next."""

import json

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    agent.start_git()
    before = agent.say("OLD-TOPIC")
    agent.type("/fork THE-TASK")
    first = agent.sent("THE-TASK")
    agent.settle()
    after = agent.say("The next message.")
    require("OLD-TOPIC" in first and "OLD-TOPIC" in after, "both have the conversation")
    prefix = "same prefix" if first.extends(before) else "new prefix"
    told = "worktree" in json.dumps(first.prompt[len(before.prompt) :])
    worktree = "told to make a worktree" if told else "no word of a worktree"
    return f"{prefix}, {worktree}, {'you move' if first.answer in after else 'you stay'}"
