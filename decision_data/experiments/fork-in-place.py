"""Fork into the background in three settings, and list those in which the copy is not sent to a worktree."""

import json

from forkpoint.probe.script import Session


def is_told(agent: Session, case: str) -> bool:
    before = agent.say(f"TOPIC-{case}")
    agent.type(f"/fork TASK-{case}")
    added = json.dumps(agent.sent(f"TASK-{case}").prompt[len(before.prompt) :])
    print(case, added)
    agent.settle()
    return "worktree" in added


def run(agent: Session) -> str:
    told = {"outside Git": is_told(agent, "ONE")}
    agent.start_git()
    agent.restart()
    told["in Git"] = is_told(agent, "TWO")
    agent.plant(agent.adapter.settings_file, json.dumps({"worktree": {"bgIsolation": "none"}}))
    agent.restart()
    told["bgIsolation none"] = is_told(agent, "THREE")
    return ", ".join(case for case in told if not told[case]) or "never"
