"""Compact, fork, and go back in the fork to before the compaction."""

from forkpoint.probe.script import ESCAPE, Session, require

MESSAGE = "The last message before the compaction."
TURNS_BACK = 3
"""That message, the first after the compaction, and the one that writes a file."""
MENUS = {
    "claude": ("/rewind", "Restore conversation"),
    "copilot": ("/rewind", "Conversation only"),
    "opencode": ("/timeline", "Fork"),
}


def go_back(agent: Session) -> None:
    if agent.adapter.program in MENUS:
        command, entry = MENUS[agent.adapter.program]
        agent.type(command)
        agent.settle()
        agent.adapter.pick_message(agent, MESSAGE, TURNS_BACK)
        agent.adapter.choose(agent, entry)
    else:
        agent.press(ESCAPE)
        agent.see("esc again")
        agent.press(ESCAPE)
        agent.adapter.pick_message(agent, MESSAGE, TURNS_BACK)
    agent.wait(lambda: agent.draft() == MESSAGE, "the message to return to the input box")
    agent.erase()


def run(agent: Session) -> str:
    agent.start_git()
    early = agent.say("EARLY-MESSAGE").answer
    agent.move_on()
    agent.say(MESSAGE)
    require(early not in agent.compact(), "the early reply is summarised")
    later = agent.say("Write the file.", agent.adapter.write("later.txt", "new")).answer
    require(agent.exists("later.txt"), "the file is written")
    agent.fork()
    go_back(agent)
    request = agent.say("The message after the way back.")
    require(later not in request, "the later turns are dropped")
    is_whole = "EARLY-MESSAGE" in request and early in request and "SUMMARY-" not in request
    return f"{'undone' if is_whole else 'not undone'}, file {'kept' if agent.exists('later.txt') else 'gone'}"
