"""What the sandbox is told of a card. It is plain JSON, so that it can travel and be fingerprinted."""

from typing import Literal, NotRequired, TypedDict

Note = Literal["goal", "rule", "finding", "job-note"]
"""What a prompt can ask the model to write down."""

Thing = Literal[
    Note,
    "notes",
    "nothing",
    "messages",
    "replies",
    "read-files",
    "skill",
    "instructions",
    "wrong-turn",
    "subagent-reading",
    "subagent-report",
    "files",
    "handover",
    "wrong-edit",
    "job",
]
"""What a card can promise to keep or to lose. The manual's page on playing cards says what each one is."""

Given = Literal["plan-in-files", "other-session", "no-job"]
Gesture = Literal[
    "pick-message",
    "pick-conversation",
    "empty-the-box",
    "copy-reply",
    "snapshot",
    "confirm",
    "close",
    "restart",
]


class Errand(TypedDict):
    """What a prompt asks of the model, in the order that it is done."""

    reads: list[str]
    runs: list[str]
    delegates: bool
    tells: list[Note]
    writes: str | None
    """The file for what it tells. Without one, that goes into the reply."""


class OrderedStep(TypedDict):
    id: str
    kind: str
    line: str
    """With what the reader adds to it."""
    errand: Errand
    gesture: Gesture | None
    shows: str | None


class Order(TypedDict):
    given: list[Given]
    steps: list[OrderedStep]
    way_back: list[OrderedStep]
    kept: list[Thing]
    lost: list[Thing]
    compacts_at: int | None
    shown_as_lost: NotRequired[list[str]]
    """The card's own Lost. Whatever else is gone is a fault."""
