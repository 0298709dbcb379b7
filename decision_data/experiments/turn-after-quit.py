"""Close the terminal during a foreground command, and see whether the turn goes on."""

from forkpoint.probe.script import Session


def run(agent: Session) -> str:
    job = agent.start_job("Run the job.")
    agent.quit()
    job.finish()
    return "goes-on" if agent.happens(lambda: agent.model.turns(job.output), within=10) else "stops"
