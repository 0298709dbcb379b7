"""Give each answer to the question that a fork asks in a Git project, and see where the copy writes."""

from forkpoint.probe.script import DOWN, ENTER, Session, require


def writes_here_after(agent: Session, answer: str, keys: list[str], arrival: str) -> bool:
    agent.type("/fork")
    agent.see("Where should the forked conversation run")
    for key in keys:
        agent.press(key)
    agent.see(f"›.*{answer}")
    agent.press(ENTER)
    agent.unsee("Where should the forked conversation run")
    agent.see(arrival)
    agent.happens(lambda: False, within=2)  # keys are dropped while the folder changes
    agent.wait_idle()
    name = f"file-{len(agent.model.requests)}"
    request = agent.say(f"Create {name}.", agent.adapter.shell(f"touch {name} && echo {name} | tr a-z A-Z"))
    require(name.upper() in request and "OLD-TOPIC" in request, "the copy creates the file")
    return agent.exists(name)


def run(agent: Session) -> str:
    agent.plant("notes.txt", "notes\n")
    agent.start_git()
    agent.say("OLD-TOPIC")
    if not writes_here_after(agent, "Use current Git worktree", [], "Fork created"):
        return "default apart"
    shared = writes_here_after(agent, "Create new Git worktree", [DOWN], "Working directory changed")
    return "both share" if shared else "default shares, worktree apart"
