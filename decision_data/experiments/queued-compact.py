"""Type a compaction during the first of a turn's two commands, and see whether the turn ends before it."""

from forkpoint.probe.script import Session


def run(agent: Session) -> str:
    agent.say("The first message.")
    job = agent.start_job("Run the job.")
    agent.type("/compact")
    agent.wait(lambda: agent.is_queued("/compact") or agent.model.summaries(), "a response to /compact")
    agent.model.plan(job.output, agent.adapter.shell("echo second-step | tr a-z A-Z"))
    job.finish()
    summary = agent.wait(agent.model.summaries, "a request for a summary")[0]
    agent.see(agent.adapter.compacted)
    earlier = agent.model.requests[: agent.model.requests.index(summary)]
    return (
        "waits" if any("SECOND-STEP" in request and request.answer for request in earlier) else "interrupts"
    )
