"""Make each move, and compare what `now` says with what the scripted model reported."""

import re
import time
from itertools import cycle

from forkpoint.probe.script import Request, Session, plugin, require

PAGE = "docs/recipes/plugin.md"
SUBAGENT_TOKENS = 77_000
UNKNOWN = None


class Comparison:
    def __init__(self, agent: Session) -> None:
        self.agent = agent
        self.has_plugin = bool(plugin.commands_under(agent, PAGE, "Install it"))
        self.faults: list[str] = []
        self.unknown_after: list[str] = []
        self.tokens = 0
        self.asked_at = 0.0
        # Each time the plugin gets another answer, which tells its new output from the old.
        self._answers = cycle(["same", "new", "try", "undo", "search"])
        agent.model.follow(self._set_size, lambda _: iter(()))

    def _set_size(self, request: Request) -> bool:
        """Sees every turn before it is answered, and takes none over."""
        is_subagent = "SIDE-BRIEF" in request and "Hand this over." not in request
        self.agent.model.tokens = SUBAGENT_TOKENS if is_subagent else self.tokens
        return False

    def expect(self, tokens: int) -> None:
        self.tokens, self.asked_at = tokens, time.time()

    def say(self, text: str, tokens: int) -> None:
        self.expect(tokens)
        self.agent.say(text)

    def check(self, moment: str, *right: int | None) -> None:
        self.agent.settle()
        found = plugin.now()
        if offered := found["sessions"]:
            print("Asked which of", offered)
            fitting = (
                name for name, label in offered.items() if ("no message" in label) == (moment == "clear")
            )
            found = plugin.now(next(fitting, next(iter(offered))))
        idle, longest = found["idle_seconds"], time.time() - self.asked_at + 1
        sizes = {"now": found["tokens"]} | ({"plugin": self._from_plugin()} if self.has_plugin else {})
        print(
            moment, sizes, {key: found[key] for key in ("why_no_tokens", "idle_seconds", "window", "model")}
        )
        self.faults += [f"{moment}: {source} {size}" for source, size in sizes.items() if size not in right]
        if found["tokens"] is UNKNOWN:
            self.unknown_after.append(moment)
        if UNKNOWN not in right and (idle is None or idle > longest):
            self.faults.append(f"{moment}: idle {idle}")

    def _from_plugin(self) -> int | None:
        agent, answer = self.agent, next(self._answers)
        plugin.ask(agent, PAGE, f"{answer} steps")  # as text, where it would be a menu
        agent.wait(
            lambda: re.findall(r"(?:now|/fp) (\w+) unsure", agent.screen)[-1:] == [answer],
            "the next question",
        )
        agent.settle()
        size = re.findall(r"([\d,]+) tokens;|Size unknown", agent.screen)[-1]
        return int(size.replace(",", "")) if size else UNKNOWN


def run(agent: Session) -> str:
    now = Comparison(agent)
    plugin.clone(agent)
    if now.has_plugin:
        plugin.install(agent, PAGE)
    now.say("The first message.", 31_000)
    now.check("first", 31_000)

    now.expect(32_000)
    if hand_back := agent.adapter.hand_back("Done."):
        agent.model.plan("SIDE-BRIEF", hand_back, unless="Hand this over.")
    agent.say("Hand this over.", agent.adapter.delegate("SIDE-BRIEF"))
    agent.wait(
        lambda: any("Hand this over." not in each for each in agent.model.turns("SIDE-BRIEF")), "the subagent"
    )
    now.check("subagent", 32_000)

    now.say("A message to keep.", 33_000)
    now.say("A message to undo.", 44_000)
    agent.rewind()
    require("A message to undo." not in agent.screen, "the rewind takes the message away")
    now.check("rewind", 33_000, UNKNOWN)
    now.say("The message after the rewind.", 34_000)
    now.check("after rewind", 34_000)

    agent.fork()
    now.check("fork", 34_000, UNKNOWN)
    now.say("The message in the fork.", 35_000)
    now.check("after fork", 35_000)

    agent.move_on()
    agent.type(agent.adapter.compact_command)
    agent.see(agent.adapter.compacted)
    agent.wait_idle()
    now.check("compact", UNKNOWN)
    now.say("The message after the compaction.", 21_000)
    now.check("after compact", 21_000)

    now.say("The message before the clear.", 36_000)
    agent.clear()
    now.check("clear", UNKNOWN)
    now.say("The message after the clear.", 22_000)
    now.check("after clear", 22_000)
    if now.faults:
        return f"wrong: {'; '.join(now.faults)}"[:200]
    return f"unknown after {', '.join(now.unknown_after)}"
