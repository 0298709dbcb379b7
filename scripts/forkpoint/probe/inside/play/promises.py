"""Play a card from start to end, and list the promises that it did not keep."""

from collections.abc import Iterator

from forkpoint.probe.inside.places import HOME, PROJECT
from forkpoint.probe.inside.play.order import Order
from forkpoint.probe.inside.play.reader import Broken, Reader
from forkpoint.probe.inside.play.scene import FEATURE, LATER_EDIT, LATER_TURN, Scene, git, holds
from forkpoint.probe.inside.session import Session
from forkpoint.probe.inside.waiting import require

_PART_OF = {
    "goal": "messages",
    "rule": "messages",
    "wrong-turn": "messages",
    "finding": "replies",
    "job-note": "replies",
}
"""A card that says that it loses the whole has said so of the part."""


def play(session: Session, order: Order) -> list[str]:
    """Each fault as a sentence. Raises Inconclusive if the run does not get far enough to tell."""
    scene = Scene(session, order["given"])
    reader, size = Reader(session, scene), order["compacts_at"]
    if size:
        require(not session.compacts_at(size), f"{size} tokens are not compacted before the card")
    faults: list[str] = []
    try:
        reader.take(order["steps"])
        faults += _kept_and_lost(session, scene, order)
        if size and not session.compacts_at(size):
            faults.append(f"It does not compact at {size:,} tokens.")
        if order["way_back"]:
            session.say(f"Take a {LATER_TURN}.", session.adapter.shell(f"echo {LATER_EDIT} > {FEATURE}"))
            require(holds(PROJECT / FEATURE, LATER_EDIT), "the later turn edits a file")
            reader.take(order["way_back"])
            faults += _not_undone(session, scene, order, reader.snapshots)
    except Broken as fault:
        faults.append(str(fault))
    return faults


def _kept_and_lost(session: Session, scene: Scene, order: Order) -> Iterator[str]:
    request = session.say("Say what you know now.")
    yield from (
        f"It should keep `{each}`, and loses it." for each in order["kept"] if not scene.has(each, request)
    )
    yield from (
        f"It should lose `{each}`, and keeps it." for each in order["lost"] if scene.has(each, request)
    )
    if (shown := order.get("shown_as_lost")) is not None:
        for thing in scene.at_stake:
            is_said = thing in shown or _PART_OF.get(thing) in shown
            if not (is_said or thing in order["kept"] or scene.has(thing, request)):
                yield f"It loses `{thing}`, and does not say so."


def _not_undone(session: Session, scene: Scene, order: Order, snapshots: list[str]) -> Iterator[str]:
    """Its shell lines stand for the files, and its other steps for the conversation."""
    request = session.say("Say what you know after going back.")
    if any(step["kind"] != "shell" for step in order["way_back"]):
        if missing := [thing for thing in scene.conversation if not scene.has(thing, request)]:
            yield f"The way back does not restore {', '.join(f'`{thing}`' for thing in missing)}."
        if LATER_TURN in request:
            yield "The way back does not leave the later conversation."
    folders = list(HOME.glob(f"{PROJECT.name}*"))
    is_in_a_snapshot = any(LATER_EDIT in git("show", f"{snapshot}:{FEATURE}") for snapshot in snapshots)
    if not is_in_a_snapshot and not any(holds(folder / FEATURE, LATER_EDIT) for folder in folders):
        yield "The way back destroys the work done since."
    if any(step["kind"] == "shell" for step in order["steps"] + order["way_back"]):
        # Without a command to put a copy of the folder back, the reader takes the files from it by hand.
        places = [PROJECT] if any(step["kind"] == "shell" for step in order["way_back"]) else folders
        if not any(scene.has_work(place) and holds(place / FEATURE, "WRONG-EDIT") for place in places):
            yield "The way back does not restore the files."
