"""What an experiment's script works with: one agent, as a person at its terminal uses it."""

import re
import subprocess
import time
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from forkpoint.probe.adapter import Adapter, Launch
from forkpoint.probe.inside.job import Job
from forkpoint.probe.inside.keys import ENTER, ERASE_LINE, pasted
from forkpoint.probe.inside.model import Model, Turn
from forkpoint.probe.inside.places import HOME, NODE, PROJECT, USER
from forkpoint.probe.inside.terminal import Terminal
from forkpoint.probe.inside.waiting import PATIENCE_SECONDS, require, wait_until
from forkpoint.probe.inside.wire import Request, ToolCall

KEY_GAP_SECONDS = 0.15
"""Terminal interfaces take keys that come faster than a person types for a paste."""

ENVIRONMENT = {
    "HOME": str(HOME),
    "USER": USER,
    "PATH": f"{NODE}/bin:/usr/bin:/bin",
    "SHELL": "/bin/bash",
    "TERM": "xterm-256color",
    "LANG": "C.UTF-8",
}

STILL_SECONDS = 0.6
"""How long a screen must stand unchanged before we take it that the agent has finished drawing."""

_Seen = TypeVar("_Seen")


def _located(path: str) -> Path:
    return HOME / path[2:] if path.startswith("~/") else PROJECT / path


class Session:
    """Plant files first. The agent starts when it is first typed to."""

    def __init__(self, adapter: Adapter) -> None:
        self.adapter = adapter
        self.files: Mapping[str, bytes] = {}
        """The content of each project file that the experiment lists under `files`."""
        self.arguments: list[str] = []
        """Added to the adapter's command when the agent starts."""
        self.environment: dict[str, str] = {}
        """Added to the adapter's environment when the agent starts."""
        self.model = Model(adapter)
        self._terminal: Terminal | None = None
        self.last_line = ""
        PROJECT.mkdir(parents=True)

    # Files

    def plant(self, path: str, content: str | bytes, *, executable: bool = False) -> Path:
        """Write a file in the agent's project folder or, if `path` starts with `~/`, in its home."""
        file = _located(path)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        file.chmod(0o755 if executable else 0o644)
        return file

    def exists(self, path: str) -> bool:
        return _located(path).exists()

    def text_of(self, path: str) -> str:
        return _located(path).read_text()

    def start_git(self) -> None:
        """Make the project a Git repository, and commit what has been planted."""
        self.plant("~/.gitconfig", "[user]\nname = Reader\nemail = reader@example.com\n")
        for command in ("init --initial-branch=main", "add --all", "commit --allow-empty --message=Start"):
            subprocess.run(["git", *command.split()], cwd=PROJECT, env=ENVIRONMENT, check=True)

    # The terminal

    def prepare(self) -> Launch:
        """Plant the settings that the script has not. Gives how to start, with the whole environment."""
        launch = self.adapter.launch(self.model.url)
        for path, content in launch.files.items():
            if not _located(path).exists():
                self.plant(path, content)
        return replace(launch, environment=ENVIRONMENT | launch.environment)

    def _open_terminal(self) -> Terminal:
        launch = self.prepare()
        return Terminal([*launch.command, *self.arguments], PROJECT, launch.environment | self.environment)

    def start(self) -> Terminal:
        if not self._terminal:
            self._terminal = self._open_terminal()
            self.wait_idle()
        return self._terminal

    def quit(self) -> None:
        """Close the terminal's window. The agent starts again when it is next typed to."""
        self.start().close()
        self._terminal = None

    def restart(self, *arguments: str, pick: str | None = None) -> None:
        """Close the terminal's window, and start the agent in a new one with these arguments.

        If they open the list of saved conversations, `pick` is a title as `reopen` takes it.
        """
        self.quit()
        self.arguments = list(arguments)
        self._terminal = self._open_terminal()
        if pick:
            self.adapter.pick_conversation(self, pick)
        self.wait_idle()

    @property
    def screen(self) -> str:
        return self._terminal.text if self._terminal else ""

    @property
    def steady_screen(self) -> str:
        """The screen without what moves by itself."""
        return re.sub(self.adapter.animated, "", self.screen)

    def wait(self, look: Callable[[], _Seen | None], what: str, seconds: float = PATIENCE_SECONDS) -> _Seen:
        """The first true value of `look`, with the screen kept up to date."""
        terminal = self.start()

        def refreshed() -> _Seen | None:
            terminal.refresh()
            return look()

        return wait_until(refreshed, what, seconds)

    def happens(self, look: Callable[[], object], *, within: float) -> bool:
        """Whether `look` comes true in so many seconds. For when nothing happening is the observation."""
        end = time.monotonic() + within
        self.wait(lambda: look() or time.monotonic() > end, "the time to pass", within + PATIENCE_SECONDS)
        return bool(look())

    def settle(self) -> None:
        """Wait until the screen stands still. For steps whose effect on it is not known beforehand."""

        def is_still() -> bool:
            screen = self.steady_screen
            return not self.happens(lambda: self.steady_screen != screen, within=STILL_SECONDS)

        self.wait(is_still, "the screen to stand still")

    def unsee(self, pattern: str) -> None:
        self.wait(lambda: not self.shows(pattern), f"'{pattern}' to leave the screen")

    def shows(self, pattern: str) -> bool:
        return bool(re.search(pattern, self.screen, re.MULTILINE))

    def see(self, pattern: str) -> None:
        self.wait(lambda: self.shows(pattern), f"'{pattern}' on the screen")

    def draft(self) -> str | None:
        """The text in the input box. None while there is no box."""
        boxes = re.findall(self.adapter.input_box, self.screen, re.MULTILINE)
        return boxes[-1] if boxes else None

    def wait_idle(self) -> None:
        self.wait(lambda: self.draft() is not None and not self.shows(self.adapter.busy), "an idle prompt")

    def wait_cleared(self) -> None:
        self.unsee("REPLY-")
        self.wait_idle()

    def press(self, key: str) -> None:
        self._pause()
        self.start().send(key)

    def _pause(self) -> None:
        self.happens(lambda: False, within=KEY_GAP_SECONDS)

    def write(self, line: str) -> None:
        """Put a line in the input box without sending it."""
        self.start().send(line)
        self.wait(lambda: self.draft() == line, f"'{line}' in the input box")
        self._pause()
        self.unsee(self.adapter.stale_menu)

    def type(self, line: str) -> None:
        """Send a line, and wait only until the agent has taken it from the input box."""
        self.write(line)
        self.start().send(ENTER)
        self.last_line = line
        self.wait(lambda: self.draft() != line, f"the agent to take '{line}'")

    def paste(self, text: str) -> None:
        """Paste a text of any length into the empty input box, and send it."""
        empty = self.draft()
        self.start().send(pasted(text))
        self.wait(lambda: self.draft() != empty, "the pasted text in the input box")
        self.settle()
        self.start().send(ENTER)

    def erase(self) -> None:
        """Remove the text that is in the input box."""
        draft = self.draft()
        self.press(ERASE_LINE)
        self.wait(lambda: self.draft() != draft, "an empty input box")

    def is_queued(self, line: str) -> bool:
        return self.draft() != line and self.shows(self.adapter.queued.format(line=re.escape(line)))

    def queue(self, line: str) -> None:
        """Send a line during a turn, and wait until the screen lists it as queued."""
        self.type(line)
        self.wait(lambda: self.is_queued(line), f"'{line}' to be queued")

    # The conversation

    def sent(self, marker: str) -> Request:
        """Wait for the first turn that holds `marker`."""
        return self.wait(lambda: self.model.turns(marker), f"a request that holds '{marker}'")[0]

    def end_of_turn(self, marker: str) -> Request:
        """Wait until the turn that holds `marker` is over, and give its last request."""

        def answered() -> Request | None:
            turns = self.model.turns(marker)
            return turns[-1] if turns and turns[-1].answer and turns[-1].answer in self.screen else None

        request = self.wait(answered, f"the reply to '{marker}' on the screen")
        self.wait_idle()
        return request

    def say(self, text: str, *calls: ToolCall | None, reply: str = "") -> Request:
        """One whole turn, in which the model may call tools. Gives the turn's last request."""
        require(not self.model.turns(text), f"'{text}' is new to the conversation")

        def turn(_: Request) -> Turn:
            for call in filter(None, calls):
                _ = yield call
            return reply

        self.model.follow(lambda request: text in request, turn)
        self.type(text)
        return self.end_of_turn(text)

    def move_on(self) -> None:
        """Do unrelated work. A compaction may keep the newest part of a conversation as it is."""
        self.say("Count to 3000.", self.adapter.shell("seq 3000"))
        self.say("Thank you for counting.")

    def compacts_at(self, tokens: int) -> bool:
        """Whether a reply that reports this size makes the agent compact, by the end of the next turn."""
        earlier = len(self.model.summaries())
        self.model.tokens = tokens
        self.type(text := f"Turn {len(self.model.requests)} reports {tokens}.")
        self.sent(text)
        self.model.tokens = 20_000  # at once, or an agent that goes on after compacting would never stop
        self.end_of_turn(text)
        request = self.say(f"Turn {len(self.model.requests)} follows.")
        return any(summary.answer in request for summary in self.model.summaries()[earlier:])

    def start_job(self, text: str, *, background: bool = False) -> Job:
        """Have the model answer `text` by running a command. In the foreground, the turn stays open."""
        job = Job()
        self.model.plan(text, self.adapter.shell(job.command, background=background))
        self.type(text)
        self.wait(job.has_started, "the job to start")
        if background:
            self.end_of_turn(text)
        return job

    # The moves

    def clear(self) -> None:
        require(self.shows("REPLY-"), "a reply is on the screen before the clear")
        self.type(self.adapter.clear_command)
        self.wait_cleared()

    def compact(self) -> Request:
        """Compact, then send a message. Gives that message's request, which holds the summary."""
        self.type(self.adapter.compact_command)
        self.see(self.adapter.compacted)
        self.wait_idle()
        request = self.say("The first message after compaction.")
        require("SUMMARY-" in request, "the summary is sent after compaction")
        return request

    def fork(self) -> None:
        """Carry on in a copy of the conversation."""
        self.adapter.fork(self)
        self.wait_idle()

    def reopen(self, title: str) -> None:
        """Pick the oldest saved conversation with these words in its title, in the list of `/resume`."""
        self.type("/resume")
        self.adapter.pick_conversation(self, title)
        self.wait_idle()

    def rewind(self, message: str | None = None) -> None:
        """Go back to before the last message, taking back as much as the agent offers to.

        Name that message if a command has been typed since.
        """
        message = self.last_line = message or self.last_line
        self.adapter.rewind(self)
        self.wait(lambda: self.draft() == message, "the last message to return to the input box")
        self.erase()
