"""Save a point twice under one tag, take the selected answer, and see which point is resumed."""

from forkpoint.probe.script import ENTER, Session, require


def run(agent: Session) -> str:
    agent.say("The first message.")
    agent.type("/resume save point")
    agent.see("checkpoint saved")
    agent.say("SECOND-TURN")
    agent.type("/resume save point")
    if not agent.happens(lambda: agent.shows("overwrite it"), within=10):
        return "does not ask"
    agent.see(agent.adapter.menu_cursor)
    selected = "Yes" if agent.shows(f"{agent.adapter.menu_cursor}Yes") else "No"
    agent.press(ENTER)
    agent.unsee("overwrite it")
    agent.wait_idle()
    agent.say("LATER-TURN")
    agent.write("/resume resume point")
    agent.see("^ +point$")
    agent.press(ENTER)
    agent.unsee("LATER-TURN")
    agent.wait_idle()
    request = agent.say("The next message.")
    require("LATER-TURN" not in request, "a saved point is resumed")
    return f"asks, {selected} selected, {'overwritten' if 'SECOND-TURN' in request else 'kept'}"
