"""Type a clear while a foreground command runs, and see whether the turn gets to finish."""

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    agent.say("OLD-TOPIC")
    job = agent.start_job("Run the job.")
    agent.type("/clear")
    agent.wait(lambda: agent.is_queued("/clear") or not agent.shows("OLD-TOPIC"), "a response to /clear")
    agent.model.plan(job.output, agent.adapter.shell("echo second-step | tr a-z A-Z"))
    job.finish()
    agent.wait_cleared()
    require("OLD-TOPIC" not in agent.say("NEW-TOPIC"), "the clear ran")
    turn_finished = any("OLD-TOPIC" in request for request in agent.model.turns("SECOND-STEP"))
    return "waits" if turn_finished else "interrupts"
