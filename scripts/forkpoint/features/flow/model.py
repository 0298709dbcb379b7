"""flow.yml: the questions, the rules that pick an action, and the save-first steps."""

from pydantic import Field

from forkpoint.catalog.document import KeyPath
from forkpoint.catalog.kinds import SingleFile
from forkpoint.catalog.models.fields import ActionRef, AgentRef, FactRef, Id, Line, Many, Model, Prose

MAX_QUESTIONS = 100
MAX_ANSWERS = 20
MAX_RULES = 200
MAX_STEPS = 10
"""The theme has one CSS selector for each step, so that the prompt is built without JavaScript."""


class Question(Model):
    """Something to ask the reader. Questions are asked in file order, and only if the answer matters."""

    ask: Line = Field(description="The question, in the reader's words.")
    help: Prose | None = Field(None, description="How to answer it.")
    facts: Many[FactRef] = Field(
        [], description="Facts shown with the question, each to its own agent's users."
    )
    answers: dict[Id, Line] = Field(
        min_length=2, max_length=MAX_ANSWERS, description="The answers, with their labels."
    )


class Rule(Model):
    """A situation and its action. Rules are tried in file order and the first match wins."""

    situation: Line = Field(description="The situation in a few words, for the diagram and the rule list.")
    when: dict[Id, Many[Id]] = Field(
        {}, description="For each question, the answers that match. Without it the rule always matches."
    )
    agents: Many[AgentRef] = Field([], description="The agents it applies to. By default, all.")
    action: ActionRef = Field(description="What to do.")
    why: Prose = Field(description="The reason. Shown as advice.")
    facts: Many[FactRef] = Field([], description="The facts that the reason rests on.")


class Step(Model):
    """A tick box that adds a sentence to the save-first prompt."""

    label: Line = Field(description="What is true of the session.")
    prompt: Line = Field(description="What to tell the agent about it.")
    actions: Many[ActionRef] = Field(min_length=1, description="The actions that it must come before.")


class Flow(Model):
    """The decision flow."""

    questions: dict[Id, Question] = Field(
        max_length=MAX_QUESTIONS, description="By id. The ids appear in shared URLs."
    )
    rules: dict[Id, Rule] = Field(
        min_length=1, max_length=MAX_RULES, description="By id, in order of precedence."
    )
    steps: dict[Id, Step] = Field({}, max_length=MAX_STEPS, description="By id, in the order of the prompt.")


def _part(path: KeyPath) -> tuple[str, str]:
    section, name = path[:2]
    return str(section).removesuffix("s"), str(name)


FLOW = SingleFile("flow", Flow, part=_part)
