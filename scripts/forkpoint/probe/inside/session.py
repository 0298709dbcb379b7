"""What an experiment's script works with: one agent, as a person at its terminal uses it."""

import re
from collections.abc import Callable

from forkpoint.probe.adapter import Adapter
from forkpoint.probe.inside.console import Console
from forkpoint.probe.inside.job import Job
from forkpoint.probe.inside.scripted_model import Turn
from forkpoint.probe.inside.waiting import require
from forkpoint.probe.inside.wire import Request, ToolCall


class Session(Console):
    """Plant files first. The agent starts when it is first typed to."""

    def __init__(self, adapter: Adapter) -> None:
        super().__init__(adapter)
        self._controls: dict[str, Callable[[Request], bool]] = {}
        """What the next `say` must find in its request, since the screen alone does not prove a move."""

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
        request = self.end_of_turn(text)
        while self._controls:
            expectation, holds = self._controls.popitem()
            require(holds(request), expectation)
        return request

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
        return self.holds_summary(request, since=earlier)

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

    def clear(self, command: str | None = None) -> None:
        """Start a new conversation. Name the command if it is not the agent's usual one."""
        replies = re.findall(r"REPLY-\d+-END", self.screen)
        require(replies, "a reply is on the screen before the clear")
        self.type(command or self.adapter.clear_command)
        self.wait_cleared()
        self._controls["the clear leaves the old conversation"] = lambda request: replies[-1] not in request

    def compact(self) -> Request:
        """Compact, then send a message. Gives that message's request, which holds the summary."""
        earlier = len(self.model.summaries())
        self.type(self.adapter.compact_command)
        self.wait(lambda: self.model.summaries()[earlier:], "a request for a summary")
        self.see(self.adapter.compacted)
        self.settle()  # the words may be those of an earlier compaction
        self.wait_idle()
        request = self.say(f"Turn {len(self.model.requests)} is the first after compaction.")
        require(self.holds_summary(request, since=earlier), "the summary is sent after compaction")
        return request

    def holds_summary(self, request: Request, *, since: int) -> bool:
        """Whether the request holds a summary other than the first so many."""
        return any(summary.answer in request for summary in self.model.summaries()[since:])

    def fork(self) -> None:
        """Carry on in a copy of the conversation."""
        original = self.model.turns()[-1]
        self.adapter.fork(self)
        self.wait_idle()
        self._controls["the next message goes to the fork"] = lambda request: self.adapter.is_in_fork(
            request, original
        )

    def restart(self, *arguments: str, pick: str | None = None) -> None:
        """Close the terminal's window, and start the agent in a new one with these arguments.

        If they open the list of saved conversations, `pick` is a title as `reopen` takes it.
        """
        self.relaunch(*arguments)
        if pick:
            self.adapter.pick_conversation(self, pick)
        self.wait_idle()

    def relaunch(self, *arguments: str) -> None:
        """Restart without waiting for a prompt, for when a list or a question comes first."""
        self.quit()
        self._controls.clear()
        self.arguments = list(arguments)
        self._terminal = self._open_terminal()

    def reopen(self, title: str) -> None:
        """Pick the oldest saved conversation with these words in its title, in the list of `/resume`."""
        self._controls.clear()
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
        self._controls["the rewound message is gone"] = lambda request: message not in request
