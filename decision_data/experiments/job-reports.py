"""Leave a conversation while a command and a subagent work, and see which conversation hears of their end."""

import re
from collections.abc import Callable

from forkpoint.probe.script import Job, Request, Session, require


def heard_in(request: Request, report: str) -> list[str]:
    ended = re.search(r"Background command [^<]* completed", request.text)
    return [kind for kind, is_heard in (("command", ended), ("subagent", report in request)) if is_heard]


def reports_after(agent: Session, name: str, move: Callable[[], None]) -> str:
    old, new, brief, delegate, report = (
        f"{word}-{name}" for word in ("OLD", "NEW", "BRIEF", "DELEGATE", "REPORT")
    )
    agent.say(old)
    command, delegated = agent.start_job(f"Run the job for {name}.", background=True), Job()

    def subagent(_: Request):
        yield agent.adapter.shell(delegated.command)
        return report

    agent.model.follow(lambda request: brief in request and delegate not in request, subagent)
    agent.say(delegate, agent.adapter.delegate(brief))
    agent.wait(delegated.has_started, "the subagent's command to start")
    move()
    require(not heard_in(agent.say(new), report), "nothing reports before it ends")
    if not all([command.finish(), delegated.finish()]):
        return "stopped"
    agent.happens(lambda: len(heard_in(agent.model.turns(new)[-1], report)) == 2, within=20)
    agent.settle()
    in_new = heard_in(agent.say(f"What is new after {name}?"), report)
    agent.reopen(old)
    request = agent.say(f"What is old after {name}?")
    require(old in request and new not in request, "the first conversation is reopened")
    where = "in the old too" if heard_in(request, report) else "in the new only"
    return f"{'both' if len(in_new) == 2 else ''.join(in_new) or 'neither'}, {where}"


def run(agent: Session) -> str:
    branched = reports_after(agent, "BRANCH", agent.fork)
    agent.restart()
    return f"/branch: {branched}; /clear: {reports_after(agent, 'CLEAR', agent.clear)}"
