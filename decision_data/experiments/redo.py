"""Undo a turn and redo it, then undo it again, send a message and look for the command."""

from forkpoint.probe.script import ENTER, Session, require

OFFERED = r"┃ /redo +Redo"


def run(agent: Session) -> str:
    agent.start_git()
    agent.say("The first message.")
    agent.say("WRONG-TURN", agent.adapter.write("by-tool.txt", "new"))
    agent.adapter.rewind(agent)  # `agent.rewind` would require the turn to stay away
    agent.wait(lambda: agent.draft() == "WRONG-TURN", "the message to return to the input box")
    agent.erase()
    require(not agent.exists("by-tool.txt"), "the file is removed")
    agent.write("/redo")
    agent.see(OFFERED)
    agent.press(ENTER)
    if not agent.happens(lambda: agent.exists("by-tool.txt"), within=10):
        return "never"
    agent.unsee("message reverted")
    if "WRONG-TURN" not in agent.say("SECOND-TRY", agent.adapter.write("second.txt", "new")):
        return "files-only"
    agent.rewind()
    agent.say("The next message.")
    agent.write("/redo")
    return "later-too" if agent.happens(lambda: agent.shows(OFFERED), within=3) else "until-next-message"
