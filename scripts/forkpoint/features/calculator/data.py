"""calculator.yml: the facts that hold each model's prices, and the session that the calculator opens with."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator, Field, ValidationInfo, model_validator

from forkpoint.catalog.kinds import SingleFile
from forkpoint.catalog.models.facts import agent_of
from forkpoint.catalog.models.fields import FactRef, Id, Model, Text

MAX_TOKENS = 10_000_000
MAX_REQUESTS = 1000

_NUMBER = re.compile(r"(\d{1,9}|[1-9]\d{0,2}(,\d{3}){1,2})(\.\d{1,6})?", re.ASCII)


def _has_number(fact_id: str, info: ValidationInfo) -> str:
    # A fact that is itself faulty has no entry, and is reported on its own.
    if info.context and not _NUMBER.fullmatch(info.context.figures.get(fact_id, "0") or ""):
        raise ValueError(f"The fact '{fact_id}' holds no plain number. Give it a 'value' such as 1.25.")
    return fact_id


NumberRef = Annotated[FactRef, AfterValidator(_has_number)]
Tokens = Annotated[int, Field(ge=0, le=MAX_TOKENS)]


class LongPrompt(Model):
    """A surcharge on the whole of a request whose prompt is long."""

    over: NumberRef = Field(description="The fact with the size, in tokens, above which it applies.")
    factor: NumberRef = Field(description="The fact with what it multiplies the prices by.")
    output_factor: NumberRef | None = Field(None, description="The same for output, if that differs.")


class Rates(Model):
    """What one model costs. It belongs to the agent that its `read` fact is about."""

    name: Text = Field(description="What readers call the model.")
    input: NumberRef | None = Field(None, description="The fact with its dollars per million input tokens.")
    output: NumberRef | None = Field(None, description="The same for output tokens.")
    read: NumberRef = Field(description="The fact with its cache read, as a multiple of the input price.")
    long: LongPrompt | None = Field(None, description="Its surcharge on long prompts.")

    @model_validator(mode="after")
    def _has_both_prices_or_none(self) -> Self:
        if (self.input is None) != (self.output is None):
            raise ValueError("Give both 'input' and 'output', or neither to show relative costs.")
        return self

    @property
    def facts(self) -> list[str]:
        surcharge = (self.long.over, self.long.factor, self.long.output_factor) if self.long else ()
        return [fact_id for fact_id in (self.input, self.output, self.read, *surcharge) if fact_id]


class Cache(Model):
    """A kind of cache. It is offered for the models of the agent that its fact is about."""

    name: Text = Field(description="What readers call it.")
    write: NumberRef = Field(description="The fact with a write to it, as a multiple of the input price.")


class Assumptions(Model):
    """The figures that the calculator opens with. Readers can change each."""

    size: Tokens = Field(250_000, description="Tokens in the session now")
    requests: int = Field(30, ge=1, le=MAX_REQUESTS, description="Requests still to come")
    growth: Tokens = Field(2_000, description="Tokens that each request adds")
    reply: Tokens = Field(500, description="Tokens in each reply")
    base: Tokens = Field(20_000, description="Tokens that a new session starts with")
    summary: Tokens = Field(5_000, description="Tokens in a summary")
    notes: Tokens = Field(1_000, description="Tokens of notes written before a clear")
    reread_compact: Tokens = Field(20_000, description="Tokens read again after compacting")
    reread_clear: Tokens = Field(40_000, description="Tokens read again after clearing")
    output_ratio: int = Field(5, ge=1, le=100, description="Output price over input price, if both are empty")

    @model_validator(mode="after")
    def _size_holds_base(self) -> Self:
        if self.size < self.base:
            raise ValueError("'size' is below 'base', which is part of it. Raise the one or lower the other.")
        return self


class Calculator(Model):
    """The break-even calculator."""

    models: dict[Id, Rates] = Field(min_length=1, description="By id, which URLs use. The first is preset.")
    caches: dict[Id, Cache] = Field(description="By id, which URLs use. Each agent's first is preset.")
    assumptions: Assumptions = Field(default_factory=Assumptions, description="Other figures to open with.")

    def caches_for(self, rates: Rates) -> list[str]:
        return [name for name, cache in self.caches.items() if agent_of(cache.write) == agent_of(rates.read)]

    @model_validator(mode="after")
    def _every_model_has_a_cache(self) -> Self:
        for name, rates in self.models.items():
            if not self.caches_for(rates):
                raise ValueError(f"'{name}' has no cache. Add one with a fact about {agent_of(rates.read)}.")
        return self


CALCULATOR = SingleFile("calculator", Calculator, part=lambda path: ("rate", str(path[1])))
