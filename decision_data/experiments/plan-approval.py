"""Ask for a plan's approval without and with the setting, and look for the choice that clears."""

import json
import re
from collections.abc import Generator

from forkpoint.probe.script import Request, Session, ToolCall

OUTCOMES = {(False, True): "only with the setting", (True, True): "always", (False, False): "never"}


def propose(request: Request) -> Generator[ToolCall, Request, str]:
    plan_file = re.findall(r"/[\w/.-]+/plans/[\w-]+\.md", request.text)[-1]
    yield ToolCall("Write", {"file_path": plan_file, "content": "PLAN-TEXT"})
    yield ToolCall("ExitPlanMode", {})
    return ""


def offers_to_clear(agent: Session, settings: dict[str, bool]) -> bool:
    agent.plant("~/.claude/settings.json", json.dumps(settings))
    agent.restart("--permission-mode", "plan")
    message = f"Plan with {len(settings)} settings."
    agent.model.follow(lambda request: message in request, propose)
    agent.type(message)
    agent.see(r"PLAN-TEXT(.*\n)+.*❯ 1\. Yes")
    agent.settle()
    return agent.shows(r"\d\. Yes, clear context")


def run(agent: Session) -> str:
    offers = offers_to_clear(agent, {}), offers_to_clear(agent, {"showClearContextOnPlanAccept": True})
    return OUTCOMES.get(offers, "only without the setting")
