"""Spoil the plugin's move in each way, and see that the chat stays. Any other outcome lists what failed."""

from pathlib import Path

from forkpoint.probe.script import ESCAPE, Session, plugin, start_program

FIRST = "The first message."
ASKS_FOR_NOTES = "Write a handover"
CLEAR = "same stuck writable"


def begin(agent: Session, words: str = CLEAR) -> None:
    agent.type(f"/forkpoint-now {words}")
    plugin.choose(agent, "Write the notes")


def answer(agent: Session) -> str:
    """What follows the last command. Earlier cases have said the like."""
    return agent.screen.rpartition("❯ /forkpoint-now")[2]


def chat_stayed(agent: Session, case: str, told: str) -> bool:
    agent.wait(lambda: told in answer(agent), f"'{told}' after {case}")
    agent.settle()
    print(agent.screen)
    request = agent.say(f"A message after {case}.")
    return FIRST in request and "SUMMARY-" not in request and "has approved" not in request


def run(agent: Session) -> str:
    works, model = {}, agent.model
    plugin.start_small(agent, "docs/recipes/plugin.md")
    agent.say(FIRST)

    model.may_answer.clear()
    begin(agent)
    agent.sent(ASKS_FOR_NOTES)
    agent.press(ESCAPE)
    agent.settle()
    model.may_answer.set()
    works["Esc while writing"] = not agent.happens(lambda: agent.shows("Not now"), within=3)
    works["Esc while writing"] &= chat_stayed(agent, "Esc", "")

    model.is_mute = True
    begin(agent)
    agent.see("wrote no notes")
    model.is_mute = False
    works["no notes"] = chat_stayed(agent, "no notes", "wrote no notes")

    begin(agent)
    agent.see("1. Not now")
    agent.press(ESCAPE)
    works["Esc at the question"] = chat_stayed(agent, "a second Esc", "Nothing was changed")

    begin(agent)
    agent.see("1. Not now")
    for file in Path.home().glob(".local/state/forkpoint/*"):
        file.write_text("\n")
    plugin.choose(agent, "Clear now")
    works["emptied notes"] = chat_stayed(agent, "emptied notes", "notes are empty")

    job = agent.start_job("Start a job.", background=True)
    begin(agent)
    agent.see("1. Not now")
    job.finish()
    agent.sent("task-notification")
    plugin.choose(agent, "Clear now")
    works["a turn meanwhile"] = chat_stayed(agent, "a job's report", "went on meanwhile")

    model.may_summarise.clear()
    begin(agent, "same stuck read-only")
    plugin.choose(agent, "Compact now")
    agent.wait(model.summaries, "the compaction to start")
    agent.press(ESCAPE)
    works["Esc while compacting"] = chat_stayed(agent, "a third Esc", "Stopped")
    model.may_summarise.set()

    model.reject(
        ASKS_FOR_NOTES, {"type": "error", "error": {"type": "invalid_request_error", "message": "No"}}
    )
    begin(agent)
    agent.see("api-error")
    model.reject("Nothing else is refused", {})
    works["error"] = chat_stayed(agent, "an error", "api-error")

    agent.environment["DISABLE_COMPACT"] = "1"
    agent.restart("--continue")
    agent.type("/forkpoint-now same stuck read-only")
    agent.wait(
        lambda: "Read this handover" in answer(agent) or agent.shows("Write the notes first"), "an answer"
    )
    print(agent.screen)
    works["card where it is forbidden"] = not agent.happens(
        lambda: agent.shows("Write the notes first"), within=3
    )
    works["card when headless"] = (
        "/clear" in start_program(agent, "-p", f"/forkpoint-now {CLEAR}").communicate()[0]
    )
    return plugin.outcome(works)
