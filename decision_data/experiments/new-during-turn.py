"""Type /new while a foreground command runs, and see whether the old turn goes on."""

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    agent.say("OLD-TOPIC")
    job = agent.start_job("Run the job.")
    agent.type("/new")
    if not agent.happens(lambda: not agent.shows("REPLY-"), within=10):
        return "waits"
    require("OLD-TOPIC" not in agent.say("NEW-TOPIC"), "a new conversation starts")
    job.finish()
    if not agent.happens(lambda: agent.model.turns(job.output), within=10):
        return "stops"
    result = agent.sent(job.output)
    require("OLD-TOPIC" in result and result.answer, "the old conversation gets the result and a reply")
    return "goes-on-seen" if agent.happens(lambda: agent.shows(result.answer), within=3) else "goes-on-unseen"
