"""steps.yml: the steps that an action's procedure is made of."""

from operator import not_
from typing import Literal, Self

from pydantic import Field, model_validator

from forkpoint.catalog.kinds import KeyedFile
from forkpoint.catalog.models.fields import AgentRef, FactRef, Id, Line, Many, Model, Prose, Text

StepKind = Literal["prompt", "paste", "command", "keys", "menu", "shell", "setting", "check", "copy"]
"""Who takes a step, and where its line goes. The manual's page on cards says what each one means."""

KINDS_WITHOUT_A_LINE = ("check", "copy")


class Conditional(Model):
    only_if: Many[Text] = Field(
        [], description="Tick boxes and answers, as in `[shared, next/undo]`, that must all be true."
    )
    unless: Many[Text] = Field([], description="Tick boxes and answers, any of which leaves it out.")


class Irreversible(Model):
    """Marks what cannot be undone. Lint refuses it unless an earlier step saves what it destroys."""

    destroys: Many[Id] = Field(min_length=1, description="Your names for what it loses, such as `files`.")
    warning: Prose = Field(description="Shown before the line, wherever that appears.")
    command: Text | None = Field(
        None, description="How pages write it. Lint refuses a page that hands it out without the warning."
    )


class Step(Conditional):
    """One thing that the reader does."""

    title: Line | None = Field(None, description="The step as a short order.")
    role: Literal["save", "move", "resume"] | None = Field(
        None,
        description="`move` is the agent's cell of the table. `save` and `resume` take the action's line of "
        "that name if they have none, and `save` adds the flow's sentences to it.",
    )
    kind: StepKind | None = Field(None, description="Where its line goes. `prompt` for `save` and `resume`.")
    text: Prose | None = Field(None, description="How to take the step.")
    agent_text: dict[AgentRef, Prose] = Field(
        {}, exclude_if=not_, description="By agent, words to add to `text`."
    )
    line: Line | None = Field(None, description="Exactly what to type, press or choose.")
    agents: Many[AgentRef] = Field([], description="The agents it applies to. By default, all.")
    saves: Many[Id] = Field([], description="What is safe once it is done, in the names of `destroys`.")
    irreversible: Irreversible | None = Field(None, description="Marks a step that cannot be undone.")
    facts: Many[FactRef] = Field([], description="The facts that it rests on.")

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if self.role == "move" and (
            self.kind or self.text or self.agent_text or self.line or self.irreversible
        ):
            raise ValueError("The move's kind, text, line and warning come from table.yml. Move them there.")
        if not self.role and not (self.title and self.kind):
            raise ValueError("A step with no 'role' needs a 'title' and a 'kind'. Add them.")
        if not self.role and not self.line and self.kind not in KINDS_WITHOUT_A_LINE:
            raise ValueError(f"A step of the kind '{self.kind}' needs its exact 'line'. Add it.")
        return self


STEPS = KeyedFile("steps", Step, ids="step")
