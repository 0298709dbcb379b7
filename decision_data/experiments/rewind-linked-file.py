"""Turn two of three edited files into links, restore code, and list those that are put back."""

from forkpoint.probe.script import ENTER, Session, require

NAMES = ("plain", "hard", "symbolic")


def run(agent: Session) -> str:
    project = agent.plant("target", "second").parent
    agent.say("The first message.", *(agent.adapter.write(name, "first") for name in NAMES))
    agent.say("WRONG-TURN", *(agent.adapter.write(name, "second") for name in NAMES))
    require(all(agent.text_of(name) == "second" for name in NAMES), "the agent edits all three files")
    (project / "second-name").hardlink_to(project / "hard")
    (project / "symbolic").unlink()
    (project / "symbolic").symlink_to("target")
    agent.type("/rewind")
    agent.adapter.pick_message(agent, "WRONG-TURN", back=1)
    agent.see(r"❯ 1\. Restore code and conversation")
    agent.press(ENTER)
    said = agent.happens(lambda: agent.shows("Restored the code, but skipped 2 files"), within=5)
    restored = " and ".join(name for name in NAMES if agent.text_of(name) == "first") or "none"
    return f"{restored} restored, says {'skipped' if said else 'nothing'}"
