"""notes.yml: dated corrections and changes of advice."""

from pydantic import Field

from forkpoint.catalog.kinds import KeyedFile
from forkpoint.catalog.models.fields import AgentRef, FactRef, Many, Model, Moment, Prose, Text


class Note(Model):
    """A dated correction or change of advice. It makes a feed entry, whose id comes from its key."""

    date: Moment = Field(description="When it was published.")
    title: Text = Field(description="One line.")
    agents: Many[AgentRef] = Field([], description="The agents it concerns. By default, all.")
    before: Text | None = Field(None, description="What was said before.")
    text: Prose = Field(description="What holds now.")
    advice: Prose | None = Field(None, description="What to do differently.")
    facts: Many[FactRef] = Field([], description="The facts that it rests on.")


NOTES = KeyedFile("notes", Note, ids="note")
