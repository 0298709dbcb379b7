"""A reader who takes each step of a card to the letter."""

import json
import re
import subprocess
from typing import Any

from forkpoint.probe.inside import keys
from forkpoint.probe.inside.menus import NotOffered
from forkpoint.probe.inside.places import PROJECT
from forkpoint.probe.inside.play import literal_model
from forkpoint.probe.inside.play.order import OrderedStep
from forkpoint.probe.inside.play.scene import WRONG_TURN, Scene
from forkpoint.probe.inside.session import Session
from forkpoint.probe.inside.waiting import PATIENCE_SECONDS
from forkpoint.probe.inside.workspace import ENVIRONMENT

DIALOG_SECONDS = 5
"""How long a dialog must stand unchanged before we say that it waits for an answer."""

_GIT_ID = re.compile(r"(?<![\w/])[0-9a-f]{40}(?![\w/])")
"""Not a folder of such a name."""


class Broken(Exception):
    """The run showed that a step does not work as written. The message says how, as a sentence."""


class Reader:
    def __init__(self, session: Session, scene: Scene) -> None:
        self._session = session
        self._scene = scene
        self._reply = ""
        self._clipboard = ""
        self.snapshots: list[str] = []
        """The ids that the reader has noted, oldest first."""
        self._has_delegated = False
        self._messages_back = 1
        """Where the wrong turn is in the list of messages, counted from the end."""

    def take(self, steps: list[OrderedStep]) -> None:
        for step, following in zip(steps, [*steps[1:], None], strict=False):
            try:
                self._take(step)
                if not following or following["kind"] != "menu":
                    self._wait_for_prompt()
                print(f"-- After the step {step['id']}", self._session.screen, sep="\n")
            except (Broken, NotOffered) as fault:
                raise Broken(f"At the step `{step['id']}`: {fault}") from None
        if self._session.draft() == WRONG_TURN:
            self._session.erase()

    def _take(self, step: OrderedStep) -> None:
        session, line = self._session, step["line"]
        if step["gesture"] == "restart":
            session.quit()
        elif step["gesture"] == "empty-the-box":
            session.wait(lambda: session.draft() == WRONG_TURN, "the message to return to the input box")
            session.erase()
        match step["kind"]:
            case "prompt":
                self._prompt(line, step)
            case "paste":
                self._prompt(f"{line} {self._clipboard}".strip(), step)
            case "copy":
                self._clipboard = self._reply
            case "command":
                self._command(line)
            case "keys":
                for key in line.split():
                    session.press(keys.named(key))
                    session.settle()
            case "menu":
                session.adapter.choose(session, line)
            case "shell" if step["gesture"] == "snapshot":
                self._snapshot(line)
            case "shell":
                _in_second_terminal(line)
            case "setting":
                _configure(session, line)
        if step["shows"]:
            session.see(re.escape(step["shows"]))
        self._gesture(step)

    def _gesture(self, step: OrderedStep) -> None:
        session = self._session
        match step["gesture"]:
            case "pick-message":
                session.adapter.pick_message(session, WRONG_TURN, self._messages_back)
            case "pick-conversation":
                session.adapter.pick_conversation(session)
                session.see("REPLY-")  # the prompt can be back before the history is
            case "confirm":
                session.settle()
                session.press(keys.ENTER)
            case "close":
                session.press(keys.ESCAPE)
            case "copy-reply":
                self._clipboard = self._reply

    def _snapshot(self, line: str) -> None:
        """Run the line in the agent, with the first id in place of `ID`. Note the id that it prints."""
        session = self._session

        def new_ids() -> list[str]:
            return [found for found in _GIT_ID.findall(session.screen) if found not in self.snapshots]

        session.send_to_shell(re.sub(r"\bID\b", lambda _: self.snapshots[0], line))
        self.snapshots.append(session.wait(new_ids, "the line to print an id")[-1])
        session.settle()
        session.adapter.leave_shell(session)
        self._messages_back += session.adapter.lists_shell_lines

    def _prompt(self, text: str, step: OrderedStep) -> None:
        session = self._session
        # The end of a prompt arrives as it is. Its start may be a mention that the agent rewrites.
        ending = text[-60:]
        literal_model.expect(session, self._scene, ending, step["errand"])
        earlier = len(session.model.turns(ending))
        session.paste(text)
        sent = session.wait(lambda: session.model.turns(ending)[earlier:], "the prompt to reach the model")
        if self._has_delegated and not self._scene.has("subagent-report", sent[0]):
            raise Broken("The prompt goes out without the subagent's report.")
        if step["errand"]["delegates"]:
            self._has_delegated = True
            session.sent(self._scene.markers["subagent-reading"])
            session.settle()
        self._reply = session.end_of_turn(ending).answer
        self._messages_back += 1

    def _command(self, line: str) -> None:
        session, adapter = self._session, self._session.adapter
        earlier = len(session.model.turns())

        def check() -> None:
            if any(line in turn for turn in session.model.turns()[earlier:]):
                raise Broken(f"`{line}` went to the model as an ordinary message.")
            if session.shows(adapter.unknown_command):
                raise Broken(f"The agent does not know `{line}`.")

        def is_done() -> bool:
            check()
            if line.startswith(adapter.compact_command):
                return session.shows(adapter.compacted)
            return line != adapter.clear_command or not session.shows("REPLY-")

        session.write(line)
        session.settle()  # Enter would pick a suggestion that is still there from the line's first letters
        session.send(line)
        session.settle()
        session.wait(is_done, f"`{line}` to take effect")

    def _wait_for_prompt(self) -> None:
        """A dialog that is still open now is one that the card says nothing of."""
        session = self._session
        session.settle()
        while session.shows(session.adapter.menu_cursor) or session.shows(session.adapter.dialog):
            screen = session.steady_screen
            if not session.happens(lambda: session.steady_screen != screen, within=DIALOG_SECONDS):  # noqa: B023
                raise Broken("The agent opens a dialog that the card does not mention.")
        session.wait_idle()


def _configure(session: Session, line: str) -> None:
    """Set a variable, merge into a JSON file, or put the line atop any other. Then start the agent again."""
    session.quit()
    if variable := re.fullmatch(r"export (\w+)=(\S+)", line):
        session.environment[variable[1]] = variable[2]
        return
    file = session.adapter.settings_file
    present = session.text_of(file) if session.exists(file) else ""
    if file.endswith(".json"):
        session.plant(file, json.dumps(_merged(json.loads(present or "{}"), json.loads(line))))
    else:
        session.plant(file, f"{line}\n{present}")


def _merged(old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: _merged(old.get(key), value) for key, value in new.items()}
    return new


def _in_second_terminal(line: str) -> None:
    done = subprocess.run(
        ["bash", "-c", line],
        cwd=PROJECT,
        env=ENVIRONMENT,
        stdin=subprocess.DEVNULL,
        timeout=PATIENCE_SECONDS,
        check=False,
    )
    if done.returncode:
        raise Broken(f"The command ends with status {done.returncode}.")
