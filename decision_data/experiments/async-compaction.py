"""Turn the flag on, hold back the summary, and see when it is asked for and what it replaces."""

import re

from forkpoint.probe.script import Session, require, start_program

CONFIG = "~/.codex/config.toml"
PROVIDER = '[model_providers.scripted.capabilities]\nremote_compaction = "v2"\n'
LISTED = r"^async_compaction +under development +false$"
SIZES = range(150_000, 240_000, 10_000)


def asks_for_summary_at(agent: Session, tokens: int) -> bool:
    agent.model.tokens = tokens
    agent.say(f"Turn {len(agent.model.requests)} reports {tokens}.", agent.adapter.shell("true"))
    return bool(agent.model.summaries())


def run(agent: Session) -> str:
    features = start_program(agent, "features", "list").communicate()[0]
    require(re.search(LISTED, features, re.MULTILINE), "the flag is listed as under development, and off")
    # A shared server would keep the flags that it started with.
    agent.arguments = ["--no-daemon", "--enable", "async_compaction"]
    require(not asks_for_summary_at(agent, 200_000), "the flag does nothing with an ordinary provider")

    agent.plant(CONFIG, agent.text_of(CONFIG) + PROVIDER)
    agent.restart("--no-daemon")
    require(not asks_for_summary_at(agent, 200_000), "nothing is compacted early without the flag")

    agent.restart("--no-daemon", "--enable", "async_compaction")
    agent.model.tokens = 20_000
    early = agent.say("The first message.").answer
    agent.model.may_summarise.clear()
    size = next((size for size in SIZES if asks_for_summary_at(agent, size)), None)
    if not size:
        return "no effect"
    meanwhile = agent.say("A message meanwhile.")
    require(early in meanwhile, "the conversation goes on whole while the summary is awaited")
    agent.model.may_summarise.set()
    agent.settle()
    agent.model.tokens = 20_000
    after = agent.say("The next message.")
    require("SUMMARY-" in after and early not in after, "the summary replaces the earlier turns")
    later = "kept" if meanwhile.answer in after else "lost"
    return f"from {size // 1000}K, in the background, later turns {later}"
