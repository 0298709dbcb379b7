"""Install the plugin by its page, use it at 80 by 24, and remove it. Any other outcome lists what failed."""

import re

from forkpoint.probe.script import ENTER, Session, plugin

PAGE = "docs/recipes/plugin.md"
SKILL = "Decides whether this session|forkpoint:forkpoint"
REMINDER = r"Compact at a pause: type (.+) \(([\d,]+) tokens\)"
FOLDED = "to view transcript"


def read(agent: Session, moment: str, awaited: str) -> str:
    agent.see(awaited)
    agent.settle()
    print(f"--- {moment}\n{agent.screen}")
    return agent.screen


def type_line(agent: Session, line: str) -> None:
    agent.start().send(line)
    agent.settle()
    agent.press(ENTER)


def offered(screen: str, word: str) -> str:
    """The line as it is printed, label and all."""
    return str(re.findall(rf"^\W*?([/!f]\S.* {word} # .*)$", screen, re.MULTILINE)[-1])


def run(agent: Session) -> str:
    program = agent.adapter.program
    agent.plant("HANDOVER.md", "NOTES-1")
    plugin.start_small(agent, PAGE)
    if program == "claude":
        plugin.run(agent, "claude plugin validate --strict forkpoint")
        plugin.run(agent, "claude plugin validate --strict forkpoint/plugin")

    agent.model.tokens = 130_000
    first = agent.say("The first message.")
    works = {"skill": bool(re.search(SKILL, first.text))}
    works["other prompts"] = "forkpoint now fails" in agent.say("forkpoint now fails")
    works["quiet at 130K"] = "at a pause" not in read(agent, "130K", "REPLY-")

    requests = len(agent.model.turns())
    plugin.ask(agent, PAGE, "help")
    read(agent, "help", "the first question")
    plugin.ask(agent, PAGE, "same pause steps")
    works["keep going"] = "Our advice: Keep going." in read(agent, "keep going", r"1\. Keep going")
    works["no request"] = len(agent.model.turns()) == requests

    # Codex compacts by itself before 250K, and so is big sooner.
    agent.model.tokens = tokens = 160_000 if program == "codex" else 260_000
    for number in range(2):
        agent.say(f"Message {number} of a big session.")
    [(line, size)] = re.findall(REMINDER, read(agent, "reminder", REMINDER))
    works["reminder"] = size == f"{tokens:,}"
    if program == "claude":
        works["status line"] = agent.happens(
            lambda: agent.shows(r"260K/367K · cache to \d\d:\d\d"), within=20
        )
    agent.say("One more message of a big session.")
    agent.settle()
    works["one reminder"] = not re.search(REMINDER, agent.screen.rpartition("One more message")[2])

    requests = len(agent.model.turns())
    if program == "claude":  # where a question is a menu
        type_line(agent, f"{line} same pause steps")
    else:
        type_line(agent, line)
        type_line(agent, offered(read(agent, "first question", "search # "), "same"))
        type_line(agent, offered(read(agent, "second question", "unsure # "), "pause"))
    works["compact"] = FOLDED not in read(agent, "compact", "Compact takes 3 steps")
    type_line(agent, f"{line} compact pause filed steps")
    works["everyday card"] = "Our advice: Compact." in read(agent, "everyday compact", r"1\. Compact")
    type_line(agent, f"{line} fork pause steps")
    card = read(agent, "fork", "Fork takes 3 steps")
    works["exact line"] = "git read-tree -mi $(git write-tree && git add -A && git write-tree >&2)" in card
    type_line(agent, f"{line} rewind pause something details")
    works["details"] = FOLDED not in read(agent, "details", "For the steps")
    if program == "claude":  # whose prompt hook could not see a rewind
        type_line(agent, "forkpoint now same pause")
        works["no stale size"] = "Size unknown" in read(agent, "as a message", "pause unsure # ")
    works["offered lines"] = len(agent.model.turns()) == requests

    agent.model.tokens = 20_000
    agent.say("The message before the clear.")
    agent.clear()
    agent.say("The message after the clear.")
    works["no notes"] = not agent.model.turns("NOTES-1")

    # This card is too long to be read whole at 24 rows.
    agent.quit()
    agent.size = 80, 60
    type_line(agent, f"{line} clear pause writable others steps")
    card = read(agent, "clear in a shared folder", "Clear takes 3 steps")
    works["exact prompt"] = "HANDOVER-<thistask>.md" in "".join(card.split())

    agent.quit()
    for command in plugin.commands_under(agent, PAGE, "Remove it"):
        plugin.run(agent, command)
    works["removal"] = not re.search(SKILL, agent.say("The message without the plugin.").text)
    return plugin.outcome(works)
