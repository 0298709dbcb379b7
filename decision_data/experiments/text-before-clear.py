"""Queue a message and then a clear, and see where the message goes."""

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    agent.say("OLD-TOPIC")
    job = agent.start_job("Run the job.")
    agent.queue("TYPED-BEFORE")
    agent.queue("/clear")
    require(job.finish(), "the command runs to its end")
    request = agent.sent("TYPED-BEFORE")
    agent.unsee("OLD-TOPIC")
    if "OLD-TOPIC" not in request:
        return "new-conversation"
    result = agent.sent(job.output)
    if request is result:
        return "running-turn"
    require(result.answer in request, "a message that did not join the turn follows its last reply")
    return "next-turn"
