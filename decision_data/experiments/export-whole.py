"""Export a long conversation that has been compacted and reopened, and look for its first turn."""

import re
import subprocess

from forkpoint.probe.script import Session, require, start_program

STEPS = 105
"""OpenCode 1 shows only the newest 100 messages, and each step of a turn is one."""


def from_copilot_cli(agent: Session) -> str:
    agent.type("/share file conversation-1.md")
    agent.see("Session shared successfully")
    return agent.text_of("conversation-1.md")


def from_opencode(agent: Session) -> str:
    listed = re.findall(r"ses_\w+", start_program(agent, "session", "list").communicate()[0])
    require(len(listed) == 1, "the one session is listed")
    export = ["export"] if agent.adapter.package == "opencode-ai" else ["session", "export"]
    launch, file = agent.prepare(), agent.plant("conversation-1.json", "")
    with file.open("w") as output:
        command = [*launch.command, *export, *listed]
        subprocess.run(command, cwd=file.parent, env=launch.environment, stdout=output, check=True)
    return file.read_text()


def run(agent: Session) -> str:
    first = agent.say("FIRST-MESSAGE", agent.adapter.shell("echo first-output | tr a-z A-Z"))
    for step in range(STEPS):
        agent.plant(f"step-{step}.txt", "Nothing.\n")
    agent.say("Read them all.", *(agent.adapter.read(f"step-{step}.txt") for step in range(STEPS)))
    agent.move_on()
    last = agent.compact()
    require(first.answer not in last and "FIRST-OUTPUT" not in last, "the first turn is summarised")
    agent.restart("--continue")
    agent.see(last.answer)
    agent.settle()

    export = from_opencode(agent) if agent.adapter.program == "opencode" else from_copilot_cli(agent)
    require(last.answer in export, "the export holds the last reply")
    parts = {"message": "FIRST-MESSAGE", "reply": first.answer, "output": "FIRST-OUTPUT"}
    return ", ".join(part for part, text in parts.items() if text in export) or "nothing"
