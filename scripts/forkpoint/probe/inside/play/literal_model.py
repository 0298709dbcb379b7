"""A model that does what a prompt asks and no more. It knows only what the request in hand holds."""

from forkpoint.probe.inside.play.order import Errand
from forkpoint.probe.inside.play.scene import LOG, Scene
from forkpoint.probe.inside.scripted_model import Turn
from forkpoint.probe.inside.session import Session
from forkpoint.probe.inside.wire import Request

_BRIEF = "THE-BRIEF"


def expect(session: Session, scene: Scene, prompt: str, errand: Errand) -> None:
    """Have the model carry out the errand once the prompt reaches it."""
    tools = session.adapter

    def main_agent(request: Request) -> Turn:
        calls = [*map(tools.read, errand["reads"]), *map(tools.shell, errand["runs"])]
        if errand["delegates"]:
            calls += filter(None, [tools.delegate(_BRIEF), tools.await_report()])
        for call in calls:
            request = yield call
        notes = " ".join(scene.markers[note] for note in errand["tells"] if scene.has(note, request))
        if not errand["writes"]:
            return notes
        yield tools.write(errand["writes"], f"Notes: {notes}")
        return ""

    def subagent(_: Request) -> Turn:
        request = yield tools.read(LOG)
        report = scene.markers["subagent-report"] if scene.has("subagent-reading", request) else "Nothing"
        if call := tools.hand_back(report):
            yield call
        return report

    session.model.follow(lambda request: prompt in request, main_agent)
    if errand["delegates"]:
        session.model.follow(lambda request: _BRIEF in request and prompt not in request, subagent)
