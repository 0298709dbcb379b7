"""What the probe needs to know of an agent. Each `agents/<id>/adapter.py` sets `ADAPTER` to one."""

import platform
from abc import ABC, abstractmethod
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from forkpoint.probe.inside import menus
from forkpoint.probe.inside.waiting import Inconclusive
from forkpoint.probe.inside.wire import Json, Reply, Request, ToolCall

if TYPE_CHECKING:
    from forkpoint.probe.inside.session import Session

CPU = "arm64" if platform.machine() == "aarch64" else "x64"
"""As npm spells it."""
PLACEHOLDER_KEY = "placeholder-for-the-scripted-model"
_NEVER = "(?!)"


@dataclass(frozen=True)
class Launch:
    command: list[str]
    environment: dict[str, str]
    files: dict[str, str]
    """Settings that skip sign-in and first-run questions, by the paths that `Session.plant` takes."""


class Adapter(ABC):
    """How to get, start, read and answer one agent."""

    package: str
    """The npm package whose versions are the agent's releases."""
    earlier_packages: tuple[str, ...] = ()
    """Those that its older releases were published as."""
    program: str
    """What a person types to start it."""
    needs_node = False
    instructions_file: str
    skills_folder: str
    settings_file: str
    """Where a card's setting goes, as a path that `Session.plant` takes."""
    clear_command = "/clear"
    compact_command = "/compact"
    continue_arguments: tuple[str, ...] = ("--continue",)
    """They reopen the folder's latest conversation."""
    lists_shell_lines = False
    """Whether a line typed after `!` is among the messages that a rewind offers."""

    # Regular expressions for the screen
    input_box: str
    """Its last match is the input box, and its group is the text there."""
    busy: str
    compacted: str
    queued: str
    """Shows that `{line}` waits for the turn to end."""
    picked = r"^ +[❯›] "
    """The start of the selected row in the list of saved conversations."""
    saved_row = r"\d ?\w+ ago|\b(?:[Jj]ust )?now +[·│ ]"
    """Occurs once for each conversation in that list."""
    menu_cursor = _NEVER
    """What stands before the label on the selected row of a menu."""
    dialog = r"\b[Ee]sc (to )?close"
    """Shows that a dialog has the keyboard, even if it is no menu."""
    unknown_command = _NEVER
    """Shows that the agent has no such command."""
    refused = _NEVER
    """Shows that a command cannot run during a turn."""
    animated = _NEVER
    """Spinners and timers that go on moving while the agent is idle."""
    stale_menu = _NEVER
    """Suggestions that lag behind the input box. Enter would pick one of them."""

    def for_release(self, release: str) -> "Adapter":
        """The adapter that drives this release. It is another one if the agent has been rewritten since."""
        return self

    def download(self, release: str) -> str:
        """What `npm pack` takes to get the program."""
        return f"{self.package}@{release}"

    @abstractmethod
    def launch(self, model_url: str) -> Launch: ...

    @abstractmethod
    def decode(self, path: str, body: Json) -> Request | None:
        """None unless it asks the model for a reply."""

    @abstractmethod
    def encode(self, request: Request, reply: Reply) -> str | Json:
        """A stream of server-sent events, or one JSON object."""

    @abstractmethod
    def shell(self, command: str, *, background: bool = False) -> ToolCall: ...

    def read(self, path: str) -> ToolCall:
        return self.shell(f"cat {path}")

    @abstractmethod
    def write(self, path: str, content: str) -> ToolCall:
        """Create a file with the agent's own editing tool."""

    def skill(self, name: str) -> ToolCall:
        return self.read(f"{self.skills_folder}/{name}/SKILL.md")

    def ask(self, question: str) -> ToolCall:
        raise Inconclusive("The adapter has no tool that asks the user a question.")

    def delegate(self, brief: str, *, inherit: bool = False) -> ToolCall:
        """Start a subagent. With `inherit`, it is asked to start with the whole conversation."""
        raise Inconclusive("The adapter has no tool that starts a subagent.")

    def await_report(self) -> ToolCall | None:
        """The call that waits for a subagent. None if its report arrives without one."""
        return None

    def hand_back(self, result: str) -> ToolCall | None:
        """The call with which a subagent ends. None if its last reply is its result."""
        return None

    def trust_hooks(self, session: "Session") -> None:
        """Start the agent, and let hooks that were just installed run."""
        session.start()

    def leave_shell(self, session: "Session") -> None:  # noqa: B027
        """After a line that followed `!`, make the input box take messages again. Most do so unasked."""

    def choose(self, session: "Session", label: str) -> None:
        """Take the entry with this label from the menu that is opening."""
        menus.choose(session, label)

    def pick_message(self, session: "Session", message: str, back: int) -> None:
        """In the list that a rewind opens, take this message. With `back` 1, it is the last one."""
        raise Inconclusive("The adapter cannot pick a message to rewind to.")

    def pick_conversation(self, session: "Session", title: str | None = None) -> None:
        """In the list of saved conversations, take the oldest, or the oldest with this in its title."""
        if title:
            menus.pick_last(session, title)
        else:
            menus.pick_oldest(session)

    @abstractmethod
    def fork(self, session: "Session") -> None: ...

    def is_in_fork(self, request: Request, original: Request) -> bool:
        """Whether a request proves that `fork` has left the conversation which sent `original`."""
        raise Inconclusive("The adapter cannot prove that a fork was made.")

    @abstractmethod
    def rewind(self, session: "Session") -> None: ...


def adapter_for(agent: str, release: str | None = None) -> Adapter:
    """Without a release, the adapter of the latest."""
    adapter: Adapter = import_part(agent, "adapter").ADAPTER
    return adapter.for_release(release) if release else adapter


def agents_with(part: str) -> list[str]:
    """The ids of the agents whose folder has a module of this name, such as `adapter`. There is no list."""
    folders = Path(__file__).parents[1].glob(f"agents/*/{part}.py")
    return sorted(module.parent.name.replace("_", "-") for module in folders)


def import_part(agent: str, part: str) -> ModuleType:
    return import_module(f"forkpoint.agents.{agent.replace('-', '_')}.{part}")
