"""Read each model's default window in two places, and list the different sizes."""

import re

from forkpoint.probe.script import ESCAPE, Session, require

MODELS = ("Opus", "Sonnet", "Haiku", "Fable")
BUFFER = 33_000


def read(agent: Session, pattern: str) -> str:
    return agent.wait(lambda: re.search(pattern, agent.screen), f"'{pattern}' on the screen")[1]


def windows(agent: Session, model: str) -> set[str]:
    agent.restart("--model", model.lower())
    agent.type("/config")
    agent.see("Settings +Status +Config")
    agent.press("auto-compact")
    in_settings = read(agent, r"Auto-compact window  .*?(\d+[km]) tokens")

    agent.restart("--model", model.lower())
    agent.type("/autocompact")
    by_command = read(agent, rf"Current setting for {model}.*?(\d+[km]) tokens")
    agent.press(ESCAPE)
    agent.unsee("Current setting")
    agent.wait_idle()
    point = int(by_command.replace("k", "000").replace("m", "000000")) - BUFFER
    compacted = [agent.compacts_at(tokens) for tokens in (20_000, point - 1_000, point)]
    require(compacted == [False, False, True], f"{model} compacts one buffer below the window that it shows")
    agent.type("/autocompact 1001k")
    require(read(agent, r"model limit of (\w+)") == "1m", f"{model} has a window of 1M")
    return {in_settings, by_command}


def run(agent: Session) -> str:
    return ", ".join(sorted({size for model in MODELS for size in windows(agent, model)}))
