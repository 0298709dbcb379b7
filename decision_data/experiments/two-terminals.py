"""Talk to one session from two terminals, then resume it and see whose turns are left."""

from copy import copy
from pathlib import Path

from forkpoint.probe.script import Session, require

OUTCOMES = {(True, True): "both", (True, False): "only the earlier", (False, True): "only the last"}


def is_in_one_transcript(*markers: str) -> bool:
    transcripts = Path.home().glob(".claude/projects/*/*.jsonl")
    return any(all(marker in transcript.read_text() for marker in markers) for transcript in transcripts)


def run(agent: Session) -> str:
    second = copy(agent)
    second.arguments = ["--continue"]
    agent.say("SHARED-START")
    agent.wait(lambda: is_in_one_transcript("SHARED-START", "REPLY-"), "the first turn to be saved")
    require("SHARED-START" in second.say("EARLIER-TURN"), "the second terminal opens the same session")
    agent.say("LAST-TURN")
    agent.wait(lambda: is_in_one_transcript("EARLIER-TURN", "LAST-TURN"), "both turns in one transcript")
    second.quit()
    agent.restart("--continue")
    request = agent.say("The next message.")
    require("SHARED-START" in request, "the session is resumed")
    return OUTCOMES.get(("EARLIER-TURN" in request, "LAST-TURN" in request), "neither")
