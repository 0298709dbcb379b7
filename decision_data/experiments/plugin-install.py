"""Install the plugin by its page, try each part, and remove it. Any other outcome lists what failed."""

import json

from forkpoint.probe.script import Session, plugin

PAGE = "docs/recipes/plugin.md"
CONTROL_T = "\x14"
CARDS = "plugin/extension/forkpoint_now/compiled/cards.json"


def last_shell_line(agent: Session) -> str:
    """It is full of signs that an agent could take for Markdown."""
    cards = json.loads(agent.files[CARDS])
    parts = cards["parts"]
    name = next(
        name for name in cards["verdicts"] if name.startswith(agent.adapter.program) and name.endswith(":try")
    )
    card = parts[cards["verdicts"][name][""]]
    steps = [parts[key] for key in parts[card["procedure"]]]
    return str([parts[step["line"]] for step in steps if parts[step["kind"]] == "shell"][-1])


def whole_card(agent: Session) -> str:
    if not agent.shows("to view transcript"):
        return agent.screen
    agent.press(CONTROL_T)
    agent.unsee("to view transcript")
    agent.settle()
    card = agent.screen
    agent.press(CONTROL_T)
    agent.settle()
    return card


def without_spaces(text: str) -> str:
    return "".join(text.split())


def run(agent: Session) -> str:
    is_claude_code = agent.adapter.program == "claude"
    plugin.clone(agent)
    if is_claude_code:
        plugin.run(agent, "claude plugin validate --strict forkpoint")
        plugin.run(agent, "claude plugin validate --strict forkpoint/plugin")
    agent.plant("HANDOVER.md", "NOTES-1")
    plugin.install(agent, PAGE)

    first = agent.say("The first message.")
    works = {
        "handover": "NOTES-1" in first,
        "skill": "Decides whether this session" in first or "forkpoint:forkpoint" in first,
    }

    agent.settle()
    requests = len(agent.model.turns())
    plugin.ask(agent, PAGE, "try pause")
    agent.see("For the way back")
    agent.settle()
    print(agent.screen)
    works["command"] = len(agent.model.turns()) == requests
    works["exact line"] = without_spaces(last_shell_line(agent)) in without_spaces(whole_card(agent))
    works["other prompts"] = "forkpoint now fails" in agent.say("forkpoint now fails")

    # Codex compacts by itself before 250K, but it knows its window and so finds a smaller session big.
    tokens = 160_000 if agent.adapter.program == "codex" else 260_000
    agent.model.tokens = tokens
    last = [agent.say(f"Message {number} of a big session.") for number in range(3)][-1]
    reminder = f"The context holds {tokens:,} tokens"
    works["reminder"] = last.text.count(reminder) == 1 and agent.shows(reminder)
    if is_claude_code:
        works["status line"] = agent.happens(lambda: agent.shows(r"260K tokens.*cache.*: Compact"), within=20)
    print(agent.screen)

    agent.model.tokens = 20_000
    agent.plant("HANDOVER.md", "NOTES-2")
    agent.clear()
    agent.settle()
    works["handover after a clear"] = "NOTES-2" in agent.say("The message after the clear.")

    agent.quit()
    for line in plugin.commands_under(agent, PAGE, "Remove it"):
        plugin.run(agent, line)
    works["removal"] = "NOTES-2" not in agent.say("The message without the plugin.")
    failed = [part for part, did in works.items() if not did]
    return f"failed: {', '.join(failed)}" if failed else "works"
