"""skill.yml: what an agent is told besides the flow and the table, and where each agent keeps skills."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field

from forkpoint.catalog.kinds import SingleFile
from forkpoint.catalog.models.fields import ActionRef, AgentRef, FactRef, Line, Many, Model, Prose

# https://agentskills.io/specification
MAX_NAME = 64
MAX_DESCRIPTION = 1024


def _name(name: str) -> str:
    if len(name) > MAX_NAME or not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", name):
        raise ValueError(
            f"'{name}' cannot name a skill. Use up to {MAX_NAME} of a-z, 0-9 and single hyphens."
        )
    return name


def _description(text: str) -> str:
    if len(text) > MAX_DESCRIPTION:
        raise ValueError(f"The description is over the limit of {MAX_DESCRIPTION} characters. Shorten it.")
    if "---" in text:
        raise ValueError("Some programs take '---' for the end of the front matter. Remove it.")
    return text


def _folder(folder: str) -> str:
    """It goes into a shell command unquoted, so that `~` works."""
    if not re.fullmatch(r"(~/)?[\w.][\w./-]*", folder):
        raise ValueError(f"'{folder}' is not safe in a command. Write a path like ~/.agents/skills.")
    return folder.rstrip("/")


class Install(Model):
    """How one agent's users get the skill."""

    folder: Annotated[str, AfterValidator(_folder)] = Field(description="The folder that holds skills.")
    use: Prose = Field(description="How to start the skill.")
    facts: Many[FactRef] = Field(min_length=1, description="The facts that show both.")


class Skill(Model):
    """An Agent Skill, and a short form of it to paste into an instruction file."""

    name: Annotated[str, AfterValidator(_name)] = Field(description="Its name, and that of its folder.")
    title: Line = Field(description="The heading of both forms.")
    description: Annotated[Line, AfterValidator(_description)] = Field(
        description="What it does and when to use it. Agents choose skills by this."
    )
    procedure: list[Prose] = Field(min_length=1, description="What the agent does, in order.")
    limits: list[Prose] = Field([], description="What it must and must not do while it saves.")
    tools: list[Prose] = Field([], description="What can measure the session. Not in the short form.")
    typed: Many[ActionRef] = Field([], description="The actions whose lines the short form gives.")
    install: dict[AgentRef, Install] = Field({}, description="By agent.")


SKILL = SingleFile("skill", Skill, exported=False)
