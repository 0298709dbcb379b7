"""An agent in its terminal: start it, read its screen and use its keyboard."""

import re
import time
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TypeVar

from forkpoint.probe.adapter import Adapter, Launch
from forkpoint.probe.inside.keys import ENTER, ERASE_LINE, pasted
from forkpoint.probe.inside.places import PROJECT
from forkpoint.probe.inside.scripted_model import ScriptedModel
from forkpoint.probe.inside.terminal import SIZE, Terminal
from forkpoint.probe.inside.waiting import PATIENCE_SECONDS, wait_until
from forkpoint.probe.inside.workspace import ENVIRONMENT, Workspace

KEY_GAP_SECONDS = 0.15
"""Terminal interfaces take keys that come faster than a person types for a paste."""

STILL_SECONDS = 0.6
"""How long a screen must stand unchanged before we take it that the agent has finished drawing."""

_Seen = TypeVar("_Seen")


class Console(Workspace):
    def __init__(self, adapter: Adapter) -> None:
        super().__init__()
        self.adapter = adapter
        self.files: Mapping[str, bytes] = {}
        """The content of each project file that the experiment lists under `files`."""
        self.arguments: list[str] = []
        """Added to the adapter's command when the agent starts."""
        self.environment: dict[str, str] = {}
        """Added to the adapter's environment when the agent starts."""
        self.folder = PROJECT
        """Where the agent starts."""
        self.size = SIZE
        """The columns and rows of the terminal in which the agent starts."""
        self.model = ScriptedModel(adapter)
        self._terminal: Terminal | None = None
        self.last_line = ""

    def prepare(self) -> Launch:
        """Plant the settings that the script has not. Gives how to start, with the whole environment."""
        launch = self.adapter.launch(self.model.url)
        for path, content in launch.files.items():
            if not self.exists(path):
                self.plant(path, content)
        return replace(launch, environment=ENVIRONMENT | launch.environment)

    def _open_terminal(self) -> Terminal:
        launch = self.prepare()
        return Terminal(
            [*launch.command, *self.arguments], self.folder, launch.environment | self.environment, self.size
        )

    def start(self) -> Terminal:
        if not self._terminal:
            self._terminal = self._open_terminal()
            self.wait_idle()
        return self._terminal

    def quit(self) -> None:
        """Close the terminal's window. The agent starts again when it is next typed to."""
        self.start().close()
        self._terminal = None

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
        self.send(line)

    def send(self, line: str) -> None:
        """Send the line that is in the input box."""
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

    def send_to_shell(self, line: str) -> None:
        """Type `!` on the empty prompt, paste a line after it, and send that."""
        for keys in ("!", pasted(line)):
            before = self.steady_screen
            self.press(keys)
            self.wait(lambda: self.steady_screen != before, "the input box to change")  # noqa: B023
            self.settle()
        self.press(ENTER)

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
