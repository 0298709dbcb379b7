"""Resume a big session whose cache has expired, and send messages. Any other outcome lists what failed."""

import re
from datetime import UTC, datetime, timedelta
from pathlib import Path

from forkpoint.probe.script import ENTER, ESCAPE, Session, plugin, start_program

QUESTION = "Send it\\?"


def leave_for_two_hours(agent: Session) -> None:
    """The shortest cache lasts five minutes, so this changes the times in the session's file."""
    agent.quit()
    then = (datetime.now(UTC) - timedelta(hours=2)).strftime("%Y-%m-%dT%H:%M:%S.000Z")
    for file in Path.home().glob(".claude/projects/*/*.jsonl"):
        file.write_text(re.sub(r'"timestamp":"[^"]+"', f'"timestamp":"{then}"', file.read_text()))
    agent.arguments = ["--continue"]


def try_to_send(agent: Session, message: str) -> None:
    agent.write(message)
    agent.press(ENTER)
    agent.see(QUESTION)
    agent.settle()
    print(agent.screen)


def run(agent: Session) -> str:
    works, model = {}, agent.model
    plugin.start_small(agent, "docs/recipes/plugin.md")
    agent.say("A small session.")
    leave_for_two_hours(agent)
    model.tokens = 340_000
    agent.say("Small and expired: not held.")
    agent.say("Big and cached: not held.")

    leave_for_two_hours(agent)
    try_to_send(agent, draft := "The first draft.")
    works["cost and move"] = agent.shows(r"340K(.*\n)+.*\$\d(.*\n)+.*Clear first")
    agent.press(ESCAPE)
    agent.wait(lambda: agent.draft() == draft, "the draft to return")
    works["Esc sends nothing"] = not model.turns(draft)
    agent.send(draft)
    works["asks once"] = agent.end_of_turn(draft).text.count(draft) == 1

    leave_for_two_hours(agent)
    start_program(agent, "--continue", "-p", "A headless run.").communicate()
    works["headless"] = any("Big and cached" in request for request in model.turns("A headless run."))

    leave_for_two_hours(agent)
    try_to_send(agent, "The second draft.")
    plugin.choose(agent, "Send it, and never ask again")
    agent.end_of_turn("The second draft.")
    leave_for_two_hours(agent)
    agent.say("Switched off: not held.")
    agent.type("/forkpoint-now guard on")
    agent.see("guard is on")

    leave_for_two_hours(agent)
    try_to_send(agent, draft := "The third draft.")
    plugin.choose(agent, "Clear first")
    agent.see("Left for you")
    agent.wait(lambda: agent.draft() == draft, "the draft to outlast the clear")
    print(agent.screen)
    agent.send(draft)
    works["cheaper move"] = "Big and cached" not in agent.sent(draft)
    return plugin.outcome(works)
