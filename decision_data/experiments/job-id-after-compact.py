"""Compact while a command runs in the background, and see whether the model can still read its output."""

import re

from forkpoint.probe.script import Session, ToolCall, require


def run(agent: Session) -> str:
    job = agent.start_job("Run the job.", background=True)
    number = re.findall(r"session ID (\d+)", agent.model.turns()[-1].text)[0]
    agent.move_on()
    after = agent.compact()
    require(job.command not in after, "the call that started the command is summarised")
    if not re.search(rf"running {number}\b", after.text):
        return "id lost"
    require(job.finish(), "the command runs to its end")
    read = agent.say("Read the output.", ToolCall("write_stdin", {"session_id": int(number), "chars": ""}))
    return f"id sent, output {'read' if job.output in read else 'lost'}"
