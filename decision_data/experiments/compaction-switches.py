"""Start with each switch, and list the kinds of compaction that still happen."""

from forkpoint.probe.script import ENTER, Session, require

SIZES = (380_000, 975_000)


def turn_off_in_settings(agent: Session) -> None:
    agent.type("/config")
    agent.see("Settings +Status +Config")
    agent.press("auto-compact")
    agent.see("❯ Auto-compact +on")
    agent.press(ENTER)
    agent.see("space to toggle")
    agent.press(" ")
    agent.see("❯ Auto-compact +off")
    agent.settle()


def kinds_with(agent: Session, switch: str) -> str:
    agent.environment = {switch: "1"} if switch.startswith("DISABLE") else {}
    agent.restart()
    if switch == "/config":
        turn_off_in_settings(agent)
        agent.restart()
    require(not agent.compacts_at(20_000), "a small conversation is left alone")
    kinds = ["automatic"] if any(map(agent.compacts_at, SIZES)) else []
    agent.compacts_at(20_000)  # two more turns, so that there is something to summarise
    earlier = len(agent.model.summaries())
    agent.type("/compact")
    agent.wait(
        lambda: agent.model.summaries()[earlier:] or agent.shows(agent.adapter.unknown_command),
        "a compaction or a refusal",
    )
    if agent.model.summaries()[earlier:]:
        kinds.append("by hand")
    return ", ".join(kinds) or "none"


def run(agent: Session) -> str:
    switches = ("neither", "DISABLE_AUTO_COMPACT", "DISABLE_COMPACT", "/config")
    return "; ".join(f"{switch}: {kinds_with(agent, switch)}" for switch in switches)
