"""Compact, and list what is sent again of the git status, the list of skills and a hook's text."""

import json

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    hook = {"matcher": "startup", "hooks": [{"type": "command", "command": "echo HOOK-TEXT"}]}
    agent.plant("~/.claude/settings.json", json.dumps({"hooks": {"SessionStart": [hook]}}))
    agent.plant(".claude/skills/unused/SKILL.md", "---\ndescription: SKILL-DESCRIPTION\n---\nDo nothing.\n")
    agent.start_git()
    first = agent.say("The first message.")
    at_start = ("HOOK-TEXT", "SKILL-DESCRIPTION", "Current branch: main")
    require(all(marker in first for marker in at_start), "all three are sent at the start")
    agent.plant("NEW-FILE", "")
    agent.move_on()
    require("NEW-FILE" not in agent.say("The last message."), "the git status is not refreshed each turn")
    after = agent.compact()
    require("HOOK-TEXT" in agent.model.summaries()[0], "the hook's text is among what is summarised")
    things = {"fresh git status": "?? NEW-FILE", "skill list": "SKILL-DESCRIPTION", "hook text": "HOOK-TEXT"}
    return ", ".join(thing for thing, marker in things.items() if marker in after) or "none"
