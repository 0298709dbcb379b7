"""plugin.yml: how the figures of a session answer the flow's questions, and what to say of its release."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field

from forkpoint.catalog.kinds import SingleFile
from forkpoint.catalog.models.fields import ActionRef, AgentRef, FactRef, Id, Line, Many, Model, Text, Version


def _pattern(text: str) -> str:
    try:
        re.compile(text)
    except re.error as error:
        raise ValueError(f"'{text}' is not a regular expression: {error}. Correct it.") from None
    return text


class Size(Model):
    """The question that a session's size answers."""

    question: Id = Field(description="Its id in the flow.")
    tokens: int = Field(gt=0, description="A session is big above this many tokens.")
    percent: int = Field(
        gt=0, le=100, description="Or above this share of the size at which it is compacted."
    )
    over: Id = Field(description="The answer for a big session. Its label must give both figures.")
    under: Id = Field(description="The answer for any other.")


class Away(Model):
    """The question that the time since the last request answers."""

    question: Id = Field(description="Its id in the flow.")
    seconds: int = Field(gt=0, description="How long counts as away, unless the cache is known to last less.")
    over: Many[Id] = Field(min_length=1, description="The answers still to choose from after that long.")
    ask: Line = Field("Which is true?", description="The question then, after how long the break was.")
    labels: dict[Id, Line] = Field({}, description="Labels that fit `ask`, in place of the flow's.")
    first_means: Line | None = Field(
        None,
        description="What the first of `over` takes for granted. Without it, no cheaper move is offered.",
    )
    under: Id = Field(description="The answer before then.")
    offers: dict[Id, Line] = Field({}, description="Answers that the card offers in its place, with labels.")


class Usual(Model):
    """The case that the status line gives the next move for, since it cannot ask."""

    label: Line = Field(description="The case in a few words, shown before the move.")
    when: Line = Field("next", description="When to make the move, shown after it in the status line.")
    answers: dict[Id, Id] = Field(description="Its answers, by question.")


class Compaction(Model):
    """Where an agent compacts by itself by default. Each key names a fact whose value is the figure."""

    share: FactRef | None = Field(None, description="The percentage of the window at which it does.")
    usable: FactRef | None = Field(None, description="The percentage of the window that its file reports.")
    buffer: FactRef | None = Field(None, description="How many tokens sooner it starts.")
    cap: FactRef | None = Field(None, description="The most that it may use of a larger window.")


class SmallestWindow(Model):
    """Settles a small session's size where its file does not give the window. It is never shown as one."""

    models: Text = Field(description="How the names of these models start.")
    tokens: int = Field(gt=0, description="The smallest window that any of them has.")
    facts: Many[FactRef] = Field(min_length=1, description="The facts that show it.")


class Fault(Model):
    """A fault that loses work. Sessions on an earlier release are warned of it, in the fact's words."""

    fact: FactRef = Field(description="The fact that records it.")
    fixed: Many[Version] = Field(
        min_length=1, description="The releases that fixed it: those of the fact's `changes`, or its `since`."
    )


class Plugin(Model):
    """The plugin. It takes its name from the skill."""

    description: Line = Field(description="What the agents' lists of plugins show.")
    size: Size = Field(description="The question that the size answers.")
    away: Away = Field(description="The question that the idle time answers.")
    usual: Usual = Field(description="What the status line assumes.")
    uncommitted: Many[Id] = Field([], description="The boxes to offer unless Git shows a clean tree.")
    saving_limits: Line | None = Field(
        None, description="The words of the step that saves files to show when the plugin takes it. Or all."
    )
    moves: dict[ActionRef, dict[Id, Id]] = Field({}, description="The answers that a move's name stands for.")
    compaction: dict[AgentRef, Compaction] = Field({}, description="Any other agent is full at its window.")
    windows: list[SmallestWindow] = Field([], description="By family of models.")
    models: dict[Id, Annotated[Text, AfterValidator(_pattern)]] = Field(
        {}, description="For models of the calculator, a regular expression for their names in session files."
    )
    caches: dict[Id, int] = Field({}, description="For caches of the calculator, how many seconds they last.")
    data_loss: list[Fault] = Field([], description="Faults to warn of.")


PLUGIN = SingleFile("plugin", Plugin, exported=False)
