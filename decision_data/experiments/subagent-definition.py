"""Start subagents that differ in one line of their definition, and report each one's model and files."""

from pathlib import Path

from forkpoint.probe.script import Session, ToolCall, require

OPTIONS = {"plain": "", "model": "model: haiku\n", "turns": "maxTurns: 2\n", "apart": "isolation: worktree\n"}
FILES = range(4)


def observed(agent: Session, name: str) -> str:
    for number in FILES:
        agent.model.plan(f"PROMPT-OF-{name}", agent.adapter.shell(f"touch {name}-{number}"))
    call = ToolCall("Agent", {"description": f"Task {name}", "prompt": "Go.", "subagent_type": name})
    main = agent.say(f"Start {name}.", call).body["model"]
    agent.see(f'Agent "Task {name}" ')
    agent.wait_idle()
    requests = agent.model.turns(f"PROMPT-OF-{name}")
    require(len(requests) > 1, "the subagent runs a command")
    model = "same model" if requests[0].body["model"] == main else requests[0].body["model"].split("-")[1]
    return f"{name}: {model}, {sum(agent.exists(f'{name}-{number}') for number in FILES)} files"


def run(agent: Session) -> str:
    for name, option in OPTIONS.items():
        text = f"---\nname: {name}\ndescription: A subagent.\n{option}---\nPROMPT-OF-{name}\n"
        agent.plant(f".claude/agents/{name}.md", text)
    agent.start_git()
    outcome = "; ".join(observed(agent, name) for name in OPTIONS)
    made = [file.parent for file in Path.home().rglob("apart-[0-9]")]
    require(len(made) == len(FILES), "the subagent with a worktree creates its files")
    require(agent.exists("apart-0") or (made[0] / ".git").is_file(), "they are in the project or a worktree")
    return outcome
