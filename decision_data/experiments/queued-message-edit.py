"""Queue three messages, take one back with each key and delete it, and see what is sent."""

from forkpoint.probe.script import TAB, Session

KEYS = {"Shift+Left": "\x1b[1;2D", "Alt+Up": "\x1b[1;3A"}
MESSAGES = {f"QUEUED-{place}": place for place in ("first", "second", "third")}


def take_back(agent: Session, key: str) -> str:
    agent.press(key)
    if not agent.happens(lambda: agent.draft() in MESSAGES, within=10):
        return "none"
    place = MESSAGES[agent.draft()]
    agent.erase()
    return place


def run(agent: Session) -> str:
    job = agent.start_job("Run the job.")
    for message in MESSAGES:
        agent.write(message)
        agent.press(TAB)
        agent.wait(lambda message=message: agent.is_queued(message), "the message to be queued")
    taken = [f"{name}: {take_back(agent, key)}" for name, key in KEYS.items()]
    job.finish()
    agent.end_of_turn(job.output)
    agent.settle()
    last = agent.say("The last message.")
    sent = ", ".join(place for message, place in MESSAGES.items() if message in last)
    return "; ".join([*taken, f"sent: {sent or 'none'}"])
