"""Have the plugin compact and clear, and follow each set of notes. Any other outcome lists what failed."""

import json
from pathlib import Path

from forkpoint.probe.script import Session, plugin, start_program

BIG, SMALL = 340_000, 20_000
RULES = "plugin/extension/forkpoint_now/compiled/rules.json"


def write_notes(agent: Session, notes: str) -> Path:
    """Up to the last question. Gives the file that holds them."""
    agent.model.reply_next(notes)
    plugin.choose(agent, "Write the notes")
    agent.see("1. Not now")
    [file] = [file for file in Path.home().glob(".local/state/forkpoint/*") if notes in file.read_text()]
    return file


def agree(agent: Session, move: str) -> None:
    plugin.choose(agent, f"{move} now")
    agent.see("Done")
    agent.settle()
    print(agent.screen)


def run(agent: Session) -> str:
    works = {}
    plugin.start_small(agent, "docs/recipes/plugin.md")
    agent.model.tokens = BIG
    agent.say("The first task.")
    agent.see("Compact at a pause")
    agent.type("/forkpoint-now")
    plugin.choose(agent, "Carry on with this task", "At a stopping point")
    file = write_notes(agent, "NOTES-1")
    works["shown first"] = agent.shows("NOTES-1") and agent.shows(file.name) and not agent.model.summaries()
    file.write_text("EDITED-NOTES")
    agent.model.tokens = SMALL
    agree(agent, "Compact")
    works["compact"] = "SUMMARY-" in (first := agent.say("After the compaction."))
    works["edited notes, once"] = all(
        request.text.count("EDITED-NOTES") == 1 for request in (first, agent.say("One more message."))
    )

    agent.type("/forkpoint-now same stuck writable")
    write_notes(agent, "NOTES-2")
    agree(agent, "Clear")
    agent.restart("--continue")
    request = agent.say("After the restart.")
    works["clear and restart"] = request.text.count("NOTES-2") == 1 and "One more message." not in request

    # The program makes no aside just after a resume, so these notes take a turn.
    agent.restart("--continue")
    agent.type("/forkpoint-now same stuck writable")
    write_notes(agent, "NOTES-3")
    agree(agent, "Clear")
    start_program(agent, "-p", "A run of its own.").communicate()
    works["another session"] = "NOTES-3" not in agent.sent("A run of its own.")
    agent.type("/clear")
    agent.unsee("Done")
    works["another clear"] = "NOTES-3" not in agent.say("After the second clear.")

    agent.type("/forkpoint-now new pause writable")
    write_notes(agent, "NOTES-4")
    agree(agent, "Clear")
    request = agent.say("An unrelated task.")
    works["new task"] = "NOTES-" not in request and "After the second clear." not in request

    agent.model.tokens = BIG
    agent.say("The session grows again.")
    filed = json.loads(agent.files[RULES])["away"]["offers"]["filed"]
    requests = len(agent.model.turns())
    agent.type("/forkpoint-now same # An offered line ends in its label")
    plugin.choose(agent, "At a stopping point", f"No need. {filed}", "Compact now")
    agent.wait(lambda: len(agent.model.summaries()) == 2, "the second compaction")
    works["no notes if all is filed"] = len(agent.model.turns()) == requests
    return plugin.outcome(works)
