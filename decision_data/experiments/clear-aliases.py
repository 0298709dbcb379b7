"""Fill a conversation and leave it, once for each name of the command. Compare what is left."""

from forkpoint.probe.script import Session, markers, require


def left_after(agent: Session, command: str) -> str:
    tools = agent.adapter
    before = agent.say(f"{markers.CHAT} before {command[1:]}.", tools.read("notes.txt"), tools.skill("tidy"))
    require(markers.carried(before) == "chat, files, instructions, skills", "every marker is sent at first")
    job = agent.start_job(f"Run the job before {command[1:]}.", background=True)
    agent.clear(command)
    sent = markers.carried(agent.say(f"The message after {command[1:]}."))
    stopped = agent.happens(lambda: not job.is_running(), within=3)
    return f"{sent}, job {'stops' if stopped else 'runs'}"


def run(agent: Session) -> str:
    markers.plant(agent)
    commands = ["/clear", "/new", "/reset"] if agent.adapter.program == "claude" else ["/clear", "/new"]
    left = {command: left_after(agent, command) for command in commands}
    if len(set(left.values())) == 1:
        return f"all: {left['/clear']}"
    return "; ".join(f"{command}: {what}" for command, what in left.items())
