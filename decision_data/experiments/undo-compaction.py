"""Compact, go back to before it, and see what returns. Then do the same with a restart in between."""

from forkpoint.probe.script import ENTER, ESCAPE, Session, markers, require

TURNS_BACK = 3
"""The last message before the compaction, the first after it, and the one that edits a file."""


def in_claude_code(agent: Session, message: str) -> bool:
    agent.type("/rewind")
    agent.see(r"❯ \(current\)")
    agent.settle()
    if not agent.shows(f"^ +{message}$|more above"):
        return False
    agent.adapter.pick_message(agent, message, TURNS_BACK)
    agent.adapter.choose(agent, "Restore conversation")
    return True


def in_codex(agent: Session, message: str) -> bool:
    agent.press(ESCAPE)
    agent.see("esc again")
    agent.press(ESCAPE)
    agent.adapter.pick_message(agent, message, TURNS_BACK)
    return True


def in_copilot_cli(agent: Session, message: str) -> bool:
    agent.type("/rewind")
    agent.adapter.pick_message(agent, message, TURNS_BACK)
    agent.adapter.choose(agent, "Conversation only")
    return True


def in_opencode(agent: Session, message: str) -> bool:
    agent.type("/timeline")
    agent.adapter.pick_message(agent, message, TURNS_BACK)
    agent.adapter.choose(agent, "Revert")
    return True


REWINDS = {"claude": in_claude_code, "codex": in_codex, "copilot": in_copilot_cli, "opencode": in_opencode}


def undo(agent: Session, case: str, history: list[str]) -> str:
    message = f"The last message before the {case} compaction."
    rewind = REWINDS.get(agent.adapter.program)
    agent.say(f"Count before the {case} compaction.", agent.adapter.shell("seq 3000"))
    if not rewind:
        agent.type(f"/resume save {case}")
        agent.see(f"checkpoint saved with tag: {case}")
    agent.say(message)
    require(history[0] not in agent.compact(), "the early reply is summarised")
    later = agent.say(f"Edit after the {case} compaction.", agent.adapter.write(f"{case}.txt", "new"))
    require(agent.exists(f"{case}.txt"), "the file is written")
    if case == "second":
        agent.restart(*agent.adapter.continue_arguments)
        agent.see(later.answer)
        agent.settle()

    if not rewind:
        agent.write(f"/resume resume {case}")
        agent.see(f"^ +{case}$")
        agent.press(ENTER)
        agent.unsee(later.answer)
        agent.wait_idle()
    elif rewind(agent, message):
        agent.wait(lambda: agent.draft() == message, "the message to return to the input box")
        agent.erase()
    else:
        return "not offered"
    request = agent.say(f"The message after the {case} way back.")
    require(message not in request and later.answer not in request, "the later turns are dropped")
    is_whole = all(text in request for text in history) and "SUMMARY-" not in request
    edit = "kept" if agent.exists(f"{case}.txt") else "reverted"
    return f"{'undone' if is_whole else 'not undone'}, edit {edit}"


def run(agent: Session) -> str:
    markers.plant(agent)
    agent.start_git()
    reply = markers.load(agent).answer
    history = [reply, markers.CHAT, markers.FILE, markers.SKILL, markers.INSTRUCTIONS]
    return f"{undo(agent, 'first', history)}; after a restart: {undo(agent, 'second', history)}"
