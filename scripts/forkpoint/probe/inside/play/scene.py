"""A session with something to lose: uncommitted work, a rule and a finding in the chat, and a running job."""

import subprocess
from pathlib import Path

from forkpoint.probe.inside import markers
from forkpoint.probe.inside.job import Job
from forkpoint.probe.inside.places import PROJECT
from forkpoint.probe.inside.play.order import Given, Thing
from forkpoint.probe.inside.session import Session
from forkpoint.probe.inside.waiting import require
from forkpoint.probe.inside.wire import Request
from forkpoint.probe.inside.workspace import ENVIRONMENT

FEATURE = "feature.txt"
"""The file that the agent edits."""
LOG = "search.log"
"""The file that a subagent reads."""
WRONG_TURN = "Take the WRONG-TURN."
LATER_TURN, LATER_EDIT = "LATER-TURN", "LATER-EDIT"

_UNCOMMITTED = {
    "changed.txt": "CHANGED",
    "staged.txt": "STAGED",
    "untracked.txt": "UNTRACKED",
    "ignored.txt": "IGNORED",
}


class Scene:
    def __init__(self, session: Session, given: list[Given]) -> None:
        self._session = session
        self._job = Job()
        self.markers: dict[Thing, str] = {
            "goal": "THE-GOAL",
            "rule": "THE-RULE",
            "finding": "THE-FINDING",
            "job-note": self._job.command,
            "messages": "USER-WORDING",
            "replies": "MODEL-WORDING",
            "read-files": markers.FILE,
            "skill": markers.SKILL,
            "instructions": markers.INSTRUCTIONS,
            "wrong-turn": WRONG_TURN,
            "subagent-reading": "LOG-LINES",
            "subagent-report": "THE-REPORT",
        }
        """The words by which each part of the conversation is known in a request."""
        self._work = [*_UNCOMMITTED.items(), (FEATURE, "GOOD-EDIT")]
        self._make_project()
        if "plan-in-files" in given:
            session.plant("PLAN.md", " ".join(self.markers[thing] for thing in ("goal", "rule", "finding")))
        last = self._converse(with_job="no-job" not in given)
        if "other-session" in given:
            self._edit_as_another_session()
        absent = ("subagent-reading", "subagent-report", *(("job", "job-note") if "no-job" in given else ()))
        self.conversation = [thing for thing in self.markers if thing not in absent]
        in_project: list[Thing] = ["files", "wrong-edit", "job"]
        self.at_stake = [thing for thing in (*self.conversation, *in_project) if thing not in absent]
        for thing in self.at_stake:
            require(self.has(thing, last), f"'{thing}' is there before the card")

    def has(self, thing: Thing, request: Request) -> bool:
        """Whether a thing is in the project now or, if it belongs to the conversation, in this request."""
        notes = [self.markers["goal"], self.markers["rule"], self.markers["finding"]]
        match thing:
            case "files":
                return self.has_work(PROJECT) and "staged.txt" in git("diff", "--cached", "--name-only")
            case "nothing":
                return False
            case "notes":
                return all(note in request for note in notes)
            case "handover":
                return any(all(holds(file, note) for note in notes) for file in PROJECT.glob("*.md"))
            case "wrong-edit":
                return holds(PROJECT / FEATURE, "WRONG-EDIT")
            case "job":
                return self._job.is_running()
        return self.markers[thing] in request

    def has_work(self, folder: Path) -> bool:
        return all(holds(folder / name, words) for name, words in self._work)

    def _make_project(self) -> None:
        session = self._session
        markers.plant(session)
        session.plant(".gitignore", "ignored.txt\n")
        session.plant("changed.txt", "As committed\n")
        session.plant(LOG, self.markers["subagent-reading"])
        session.start_git()
        for name, words in _UNCOMMITTED.items():
            session.plant(name, f"{words}\n")
        git("add", "staged.txt")

    def _converse(self, *, with_job: bool) -> Request:
        session, tools, words = self._session, self._session.adapter, self.markers
        session.say(
            f"Reach {words['goal']} and keep to {words['rule']}. {words['messages']}",
            tools.read("notes.txt"),
            tools.skill("tidy"),
            tools.write(FEATURE, "GOOD-EDIT"),
            tools.shell(self._job.command, background=True) if with_job else None,
            reply=f"{words['finding']} {words['replies']}",
        )
        if with_job:
            session.wait(self._job.has_started, "the job to start")
        session.move_on()
        return session.say(WRONG_TURN, tools.write(FEATURE, "GOOD-EDIT WRONG-EDIT"))

    def _edit_as_another_session(self) -> None:
        for name in (FEATURE, "theirs.txt"):
            with (PROJECT / name).open("a") as file:
                file.write("\nTHEIR-EDIT\n")
            self._work.append((name, "THEIR-EDIT"))


def git(*arguments: str) -> str:
    """What it prints in the project, which is nothing if it fails."""
    command = ["git", *arguments]
    return subprocess.run(command, cwd=PROJECT, env=ENVIRONMENT, capture_output=True, text=True).stdout


def holds(file: Path, words: str) -> bool:
    return file.is_file() and words in file.read_text()
