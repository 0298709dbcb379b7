"""Compress ten short turns and ten long ones, and count the requests and the long turns that are left."""

from forkpoint.probe.script import Session, require

TURNS = range(10)


def run(agent: Session) -> str:
    for turn in TURNS:
        agent.plant(f"part-{turn}.txt", f"CONTENT-{turn}\n" + "some words on a line\n" * 500)
    for turn in TURNS:  # a share of the turns, and not of their size, would keep twice as many
        agent.say(f"Short turn {turn}.", agent.adapter.shell("true"))
    for turn in TURNS:
        agent.say(f"Read part {turn}.", agent.adapter.read(f"part-{turn}.txt"))
    earlier = len(agent.model.requests)
    after = agent.compact()
    first, *others = [request for request in agent.model.requests[earlier:] if "CONTENT-0" in request]
    require(
        all(first.answer in request and "evaluate" in str(request.prompt[-1]) for request in others),
        "a further request asks for a check of the first one's summary",
    )
    kept = [turn for turn in TURNS if f"CONTENT-{turn}" in after]
    which = "newest" if kept == list(TURNS[len(TURNS) - len(kept) :]) else "scattered"
    return f"{1 + len(others)} requests, {which} {len(kept)} of {len(TURNS)} kept"
