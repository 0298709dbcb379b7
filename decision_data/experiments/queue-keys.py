"""Take lines back from the queue with Up, then interrupt the turn with a message queued."""

from forkpoint.probe.script import ESCAPE, UP, Session, require


def run(agent: Session) -> str:
    job = agent.start_job("Run the job.")
    for line in ("/compact", "TAKEN-BACK"):
        agent.queue(line)
        agent.press(UP)
        if not agent.happens(lambda line=line: agent.draft() == line, within=10):
            return "up does nothing"
        agent.erase()
    agent.queue("LEFT-QUEUED")
    agent.press(ESCAPE)
    agent.wait(lambda: not job.is_running(), "Esc to interrupt the command")
    sent = agent.happens(lambda: agent.model.turns("LEFT-QUEUED"), within=10)
    require(
        not agent.model.turns("TAKEN-BACK") and not agent.model.summaries(), "what was taken back is gone"
    )
    if sent:
        agent.end_of_turn("LEFT-QUEUED")
        agent.start_job("Run another job.")
        agent.queue("/clear")
        agent.press(ESCAPE)
        if not agent.happens(lambda: not agent.shows("LEFT-QUEUED"), within=10):
            return "up takes back, esc sends only messages"
    return f"up takes back, esc {'sends' if sent else 'holds'}"
