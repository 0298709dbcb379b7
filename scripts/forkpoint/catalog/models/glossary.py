"""glossary/<id>.yml: one term."""

from pydantic import Field

from forkpoint.catalog.kinds import Folder
from forkpoint.catalog.models.fields import FactRef, Many, Model, Prose, TermRef, Text


class Term(Model):
    """A glossary entry. Its file name is its anchor."""

    name: Text = Field(description="The term as it is written in mid-sentence.")
    also: Many[Text] = Field([], description="Other spellings, plurals included.")
    automatic: bool = Field(
        True, description="Whether prose links it unasked. Turn it off for an everyday word such as `turn`."
    )
    definition: Prose = Field(description="What it is, in a sentence or two. This is the tooltip.")
    why: Prose | None = Field(None, description="Why it exists.")
    how: Prose | None = Field(None, description="How it works.")
    for_you: Prose | None = Field(None, description="What it means for the reader. Shown as advice.")
    facts: Many[FactRef] = Field([], description="Facts to quote under it.")
    see: Many[TermRef] = Field([], description="Related terms.")


TERMS = Folder("glossary/<name>", Term, ids="term")
