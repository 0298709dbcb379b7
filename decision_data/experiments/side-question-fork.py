"""Press `f` on the answer to a side question, and see who can then run a command."""

from pathlib import Path

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    agent.say("OLD-TOPIC")
    agent.model.reply_next("SIDE-ANSWER")
    agent.type("/btw SIDE-QUESTION")
    agent.see("SIDE-ANSWER")
    agent.model.plan("SIDE-ANSWER", agent.adapter.shell("touch by-fork.txt"))
    agent.press("f")
    agent.wait(lambda: agent.exists("by-fork.txt"), "the command to run")
    require("OLD-TOPIC" in agent.sent("by-fork.txt"), "the conversation is carried on")

    def transcripts() -> list[Path]:
        saved = Path.home().glob(".claude/projects/**/*.jsonl")
        return [path for path in saved if "by-fork.txt" in path.read_text()]

    is_subagent = all(
        "subagents" in path.parts for path in agent.wait(transcripts, "the command to be saved")
    )
    return "subagent runs tools" if is_subagent else "main conversation runs tools"
