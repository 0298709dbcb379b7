"""experiments/<name>.yml and results.yml: what an experiment asks, and what each release answered."""

from operator import not_
from typing import Literal

from pydantic import Field

from forkpoint.catalog.models.fields import AgentRef, Id, Many, Model, Moment, Text, Version


class Experiment(Model):
    """A question that `forkpoint probe` puts to a real release. Its script is the `.py` file beside it."""

    question: Text = Field(description="What it finds out.")
    agents: Many[AgentRef] = Field(min_length=1, description="The agents that it runs on.")
    protocol: list[Text] = Field(min_length=1, description="Steps that a reader can repeat by hand.")
    outcomes: dict[Text, Text] = Field(min_length=1, description="Each outcome, with its one-line answer.")
    limits: Text | None = Field(None, description="What this experiment in particular cannot show.")
    files: Many[Text] = Field(
        [], description="Project files or folders that the script may read, as paths from its root."
    )

    def answer(self, outcome: str) -> str:
        """The one-line answer for an outcome."""
        return self.outcomes.get(outcome, outcome)


class Result(Model):
    """What one release did."""

    outcome: Text = Field(description="What was observed.")
    date: Moment = Field(description="The day of the run.")
    script: Text | None = Field(
        None, exclude_if=not_, description="A fingerprint of the script that ran, and of its single files."
    )


class Results(Model):
    """Written by `forkpoint probe`."""

    format: Literal["1"] = Field("1", description="The format version.")
    results: dict[Id, dict[Id, dict[Version, Result]]] = Field(
        {}, description="By experiment, then agent, then release."
    )
