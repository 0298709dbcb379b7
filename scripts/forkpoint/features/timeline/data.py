"""timelines.yml: what becomes of each kind of input, by the phase in which it is typed."""

from typing import Literal, Self

from pydantic import Field, model_validator

from forkpoint.catalog.kinds import KeyedFile
from forkpoint.catalog.models.facts import agent_of
from forkpoint.catalog.models.fields import AgentRef, FactRef, Id, Line, Many, Model, Prose, Text
from forkpoint.catalog.problems import unknown


class Lane(Model):
    """One kind of input, from when it is typed to when it takes effect."""

    input: Line = Field(description="What is typed.")
    typed: Id = Field(description="The phase in which it is typed.")
    until: Id | None = Field(None, description="The phase that it waits for. By default it does not wait.")
    outcome: Literal["acts", "refused", "unknown"] = Field("acts", description="How the lane ends.")
    note: Prose = Field(description="What happens, in a sentence.")
    facts: Many[FactRef] = Field([], description="The facts that show it. Only `unknown` needs none.")

    @model_validator(mode="after")
    def _has_evidence(self) -> Self:
        if not self.facts and self.outcome != "unknown":
            raise ValueError("This lane cites nothing. Add 'facts', or set 'outcome: unknown'.")
        return self


class Timeline(Model):
    """A drawing with a column for each phase and a lane for each kind of input."""

    phases: dict[Id, Text] = Field(min_length=2, max_length=5, description="In order, with short names.")
    agents: dict[AgentRef, list[Lane]] = Field(min_length=1, description="Each agent's lanes.")

    @model_validator(mode="after")
    def _lanes_fit(self) -> Self:
        order = list(self.phases)
        for agent, lanes in self.agents.items():
            for lane in lanes:
                where, until = f"In the lane '{lane.input}' of {agent}:", lane.until or lane.typed
                for phase in (lane.typed, until):
                    if phase not in order:
                        raise ValueError(f"{where} {unknown('phase', phase, order)}")
                if order.index(until) < order.index(lane.typed):
                    raise ValueError(f"{where} '{until}' comes before '{lane.typed}'. Swap them.")
                for fact_id in lane.facts:
                    if agent_of(fact_id) != agent:
                        raise ValueError(f"{where} '{fact_id}' is about another agent. Cite one of its own.")
        return self


TIMELINES = KeyedFile("timelines", Timeline, ids="timeline")
