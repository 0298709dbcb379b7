"""Compress ten turns of equal length, and count the requests and the turns that are left."""

from forkpoint.probe.script import Session

TURNS = range(10)


def run(agent: Session) -> str:
    for turn in TURNS:
        agent.plant(f"part-{turn}.txt", f"CONTENT-{turn}\n" + "some words on a line\n" * 500)
    for turn in TURNS:
        agent.say(f"Read part {turn}.", agent.adapter.read(f"part-{turn}.txt"))
    earlier = len(agent.model.requests)
    after = agent.compact()
    requests = [request for request in agent.model.requests[earlier:] if "CONTENT-0" in request]
    kept = [turn for turn in TURNS if f"CONTENT-{turn}" in after]
    which = "newest" if kept == list(TURNS[len(TURNS) - len(kept) :]) else "scattered"
    return f"{len(requests)} requests, {which} {len(kept)} of {len(TURNS)} kept"
