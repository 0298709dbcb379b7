"""plays.yml and played.yml: how to play the cards, and what the last run found."""

from typing import Literal

from pydantic import Field

from forkpoint.catalog.kinds import SingleFile
from forkpoint.catalog.models.fields import (
    ActionRef,
    AgentRef,
    Id,
    Many,
    Model,
    Moment,
    StepRef,
    Text,
    Version,
)
from forkpoint.decide.models.steps import Conditional
from forkpoint.probe.inside.play.order import Gesture, Given, Note, Thing


class Expectation(Conditional):
    """What a run checks beyond the card's own `promises`. All that apply add up."""

    agents: Many[AgentRef] = Field([], description="The agents it applies to. By default, all.")
    kept: Many[Thing] = Field([], description="What must be there after the last step.")
    lost: Many[Thing] = Field([], description="What must be gone after the last step.")
    compacts_at: int | None = Field(
        None, gt=0, description="A size in tokens that is compacted after the card, and not before."
    )


class Habit(Model):
    """What a step tells the reader to do in words, beside its line."""

    steps: Many[StepRef] = Field([], description="The steps it applies to.")
    moves: Many[ActionRef] = Field([], description="The actions whose move it applies to.")
    agents: Many[AgentRef] = Field([], description="The agents it applies to. By default, all.")
    adds: Text | None = Field(None, description="What the reader adds at the end of a prompt.")
    fills: dict[Text, Text] = Field(
        {}, description="Words of the line, and what the reader puts in their place."
    )
    says: Text | None = Field(None, description="A message of the reader's own, for a step that has no line.")
    does: Gesture | None = Field(None, description="What the reader does with the keyboard.")
    shows: Text | None = Field(None, description="Words that the step must bring to the screen.")


class Meaning(Model):
    """What the scripted model does for a sentence of a prompt. With only `says`, it just replies."""

    says: Many[Text] = Field(min_length=1, description="The words that such a sentence starts with.")
    reads: Many[Text] = Field([], description="Files that it reads.")
    reads_added: bool = Field(False, description="It reads the file whose name the reader adds.")
    runs: Many[Text] = Field([], description="Shell commands that it runs in the sandbox.")
    delegates: bool = Field(False, description="It has a subagent read a log and report.")
    tells: Many[Note] = Field([], description="What it writes down, if the request still holds that.")
    writes: Text | None = Field(None, description="The file that it writes this in, in place of its reply.")


class Plays(Model):
    """What `forkpoint play` needs beside the cards."""

    promises: dict[ActionRef, list[Expectation]] = Field(
        {}, description="By action. An action is played if it has promises here or in table.yml."
    )
    given: dict[Given, Many[Text]] = Field(
        {}, description="The tick boxes or answers that add each to the scene."
    )
    reader: list[Habit] = Field([], description="What the stand-in for the reader does.")
    model: list[Meaning] = Field([], description="Every sentence of a prompt must have a meaning here.")


class LastPlay(Model):
    """The last time that one case of a card was played to a result."""

    release: Version = Field(description="The release that it ran on.")
    date: Moment = Field(description="The day of the run.")
    card: Text = Field(description="A fingerprint of the steps and promises as they were then.")
    faults: list[Text] = Field([], description="What did not work as the card says.")


class Played(Model):
    """Written by `forkpoint play`."""

    format: Literal["1"] = Field("1", description="The format version.")
    cards: dict[Id, dict[Id, dict[Text, LastPlay]]] = Field(
        {}, description="By action, then agent, then case."
    )


PLAYS = SingleFile("plays", Plays, exported=False)
PLAYED = SingleFile("played", Played)
