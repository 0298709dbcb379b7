"""Send a message during a foreground command, and see which request holds it first."""

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    job = agent.start_job("Run the job.")
    agent.type("TYPED-MEANWHILE")
    at_once = agent.happens(lambda: agent.model.turns("TYPED-MEANWHILE"), within=10)
    require(job.finish(), "the command runs to its end")
    if at_once:
        return "at-once"
    return "running-turn" if agent.sent("TYPED-MEANWHILE") is agent.sent(job.output) else "next-turn"
