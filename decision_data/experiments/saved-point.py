"""Save a point, rewind past it, edit a file and resume the point. List what is there afterwards."""

from forkpoint.probe.script import ENTER, Session, require


def run(agent: Session) -> str:
    agent.say("The first message.")
    agent.say("REWOUND-TURN")
    agent.type("/resume save point")
    agent.see("checkpoint saved")
    agent.rewind("REWOUND-TURN")
    later = agent.say("LATER-TURN", agent.adapter.write("by-tool.txt", "new"))
    require("REWOUND-TURN" not in later and agent.exists("by-tool.txt"), "the rewind and the edit are made")
    agent.write("/resume resume point")
    agent.see("^ +point$")
    agent.press(ENTER)
    agent.unsee("LATER-TURN")
    agent.wait_idle()
    request = agent.say("The next message.")
    found = {
        "rewound turn": "REWOUND-TURN" in request,
        "later turn": "LATER-TURN" in request,
        "file": agent.exists("by-tool.txt"),
    }
    return ", ".join(thing for thing, is_there in found.items() if is_there) or "nothing"
