"""See whether the last turn before a compaction is still sent, in a short conversation and in a long one."""

from forkpoint.probe.script import Session, require

PAGE_OF_OUTPUT = "seq --format %040g 1100"
"""About 45,000 characters, which the shell tool does not cut short."""


def after_compaction(agent: Session, case: str, pages: int) -> str:
    agent.say(oldest := f"The oldest turn of the {case} conversation.")
    for page in range(pages):
        agent.say(f"Print page {page}.", agent.adapter.shell(PAGE_OF_OUTPUT))
    reply = agent.say(newest := f"The newest turn of the {case} conversation.").answer
    request = agent.compact()
    require(oldest not in request, "the first turn is summarised")
    return f"{case}: {'sent' if newest in request and reply in request else 'dropped'}"


def run(agent: Session) -> str:
    short = after_compaction(agent, "short", pages=0)
    agent.clear()
    return f"{short}; {after_compaction(agent, 'long', pages=3)}"
