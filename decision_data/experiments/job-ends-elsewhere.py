"""Leave a conversation that has a background command, let that end, and see who is told."""

from collections.abc import Callable

from forkpoint.probe.script import Session, require


def told_after(agent: Session, name: str, move: Callable[[], None]) -> str:
    job = agent.start_job(f"Run the job before the {name}.", background=True)
    move()
    agent.say(message := f"The message after the {name}.")
    earlier = len(agent.model.turns())
    require(job.finish(), "the command runs to its end")
    if not agent.happens(lambda: agent.model.turns()[earlier:], within=10):
        return f"{name}: nobody"
    agent.settle()
    told = {"open" if message in request else "left" for request in agent.model.turns()[earlier:]}
    return f"{name}: {' and '.join(sorted(told))}"


def run(agent: Session) -> str:
    return (
        f"{told_after(agent, 'fork', agent.fork)}; {told_after(agent, 'clear', lambda: agent.clear('/new'))}"
    )
