"""Send five commands during a foreground command, and list those that are refused."""

from forkpoint.probe.script import ENTER, Session, require

REFUSAL = "Slash commands cannot be queued"


def is_refused(agent: Session, command: str) -> bool:
    agent.unsee(REFUSAL)
    agent.write(command)
    agent.press(ENTER)
    refused = agent.happens(lambda: agent.shows(REFUSAL), within=5)
    if (agent.draft() or "").startswith(command):
        agent.erase()
    return refused


def run(agent: Session) -> str:
    agent.say("The first message.")
    job = agent.start_job("Run the job.")
    refused = [
        each for each in ("/clear", "/compress", "/rewind", "/resume", "/stats") if is_refused(agent, each)
    ]
    require(job.is_running(), "the turn is still open")
    stats = "runs" if agent.shows("Session Stats") else "waits"
    return f"refused: {', '.join(refused) or 'none'}; /stats {stats}"
