"""Open the rewind menu after three kinds of turn, and list those for which it offers to restore code."""

from forkpoint.probe.script import ENTER, ESCAPE, UP, Session, ToolCall, require


def offers_code(agent: Session, message: str, call: ToolCall | None) -> bool:
    agent.say(message, call)
    agent.type("/rewind")
    agent.see(r"❯ \(current\)")
    agent.press(UP)
    agent.unsee(r"❯ \(current\)")
    agent.press(ENTER)
    agent.see(r"\d\. Restore conversation")
    offered = agent.shows(r"\d\. Restore code")
    agent.press(ESCAPE)
    agent.unsee(r"\d\. Restore conversation")
    agent.press(ESCAPE)
    agent.wait_idle()
    return offered


def run(agent: Session) -> str:
    turns = {
        "tool edit": agent.adapter.write("by-tool.txt", "new"),
        "shell edit": agent.adapter.shell("echo new > by-shell.txt"),
        "no edit": None,
    }
    offered = [kind for kind, call in turns.items() if offers_code(agent, f"A turn with {kind}.", call)]
    require(agent.exists("by-tool.txt") and agent.exists("by-shell.txt"), "both files are created")
    return ", ".join(offered) or "never"
