"""Try to rewind while a background command runs, first in place and then in a fork."""

from forkpoint.probe.script import Session, require

REFUSAL = "Rewind isn't available"


def run(agent: Session) -> str:
    agent.say("The first message.")
    job = agent.start_job("Run the job.", background=True)
    agent.type("/rewind")
    agent.see(f"{REFUSAL}|Rewind to a previous point")
    if not agent.shows(REFUSAL):
        return "allowed"
    agent.fork()
    agent.adapter.rewind(agent)
    agent.wait(lambda: agent.draft() == "Run the job.", "the message to return to the input box")
    agent.erase()
    require("Run the job." not in agent.say("The next message."), "the rewound message is gone")
    stopped = agent.happens(lambda: not job.is_running(), within=3)
    return f"only in a fork, job {'stops' if stopped else 'runs'}"
