"""Fill two instruction files with numbered lines, and count those that are sent."""

from forkpoint.probe.script import Session, require

LINES_A_KIB = 8
LINES = [f"RULE-{number:04}".ljust(1024 // LINES_A_KIB - 1, ".") for number in range(50 * LINES_A_KIB)]


def kib_sent(agent: Session, message: str) -> int:
    request = agent.say(message)
    require(LINES[0] in request, "the root's file is read")
    return round(sum(line in request for line in LINES) / LINES_A_KIB)


def run(agent: Session) -> str:
    agent.plant("AGENTS.md", "\n".join(LINES[: 20 * LINES_A_KIB]) + "\n")
    agent.plant("a/AGENTS.md", "\n".join(LINES[20 * LINES_A_KIB :]) + "\n")
    agent.start_git()
    agent.arguments = ["--cd", "a"]
    default = kib_sent(agent, "The message with the default limit.")
    agent.restart("--cd", "a", "--config", f"project_doc_max_bytes={40 * 1024}")
    return f"{default} KiB, set {kib_sent(agent, 'The message with a higher limit.')} KiB"
