"""Hold a message during a turn, and try two ways to take it back."""

from collections.abc import Callable

from forkpoint.probe.script import ENTER, UP, Session

CTRL_C, CTRL_D, CTRL_Q, CTRL_X = "\x03", "\x04", "\x11", "\x18"


def recall_and_erase(agent: Session, message: str) -> None:
    agent.press(UP)
    agent.wait(lambda: agent.draft() == message, "the message in the input box")
    agent.press("\x05")  # Ctrl+E, since only the text before the cursor is erased
    agent.erase()


def remove(agent: Session, _: str) -> None:
    if agent.adapter.program == "copilot":
        agent.press(CTRL_C)
    else:
        agent.press(CTRL_X)
        agent.press("q")
        agent.see("Queued prompts")
        agent.press(CTRL_D)


def fate(agent: Session, take_back: Callable[[Session, str], None]) -> str:
    job = agent.start_job(f"Run a command before {take_back.__name__}.")
    agent.write(message := f"HELD-FOR-{take_back.__name__}")
    for key in [CTRL_Q] if agent.adapter.program == "copilot" else [CTRL_X, ENTER]:
        agent.press(key)
    agent.wait(lambda: agent.is_queued(message), "the message to be queued")
    take_back(agent, message)
    agent.happens(lambda: not job.is_running(), within=3)
    turn = "goes on" if job.finish() else "stops"
    agent.happens(lambda: agent.model.turns(message), within=5)
    agent.wait_idle()
    is_sent = message in agent.say(f"The message after {take_back.__name__}.")
    return f"{'sent' if is_sent else 'removed'}, turn {turn}"


def run(agent: Session) -> str:
    return f"Up: {fate(agent, recall_and_erase)}; keys: {fate(agent, remove)}"
