"""Fork while a foreground command runs, and see what becomes of the original's turn."""

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    agent.say("OLD-TOPIC")
    job = agent.start_job("Run the job.")
    agent.fork()
    require("OLD-TOPIC" in agent.say("IN-THE-COPY"), "the copy has the conversation")
    job.finish()
    goes_on = agent.happens(
        lambda: any("IN-THE-COPY" not in turn for turn in agent.model.turns(job.output)), within=10
    )
    return f"forks, original {'goes on' if goes_on else 'stops'}"
