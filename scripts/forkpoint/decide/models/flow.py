"""flow.yml: the questions, the rules that pick an action, and the sentences of the save prompt."""

from operator import not_

from pydantic import Field, field_validator

from forkpoint.catalog.kinds import SingleFile
from forkpoint.catalog.models.fields import ActionRef, AgentRef, FactRef, Id, Line, Many, Model, Prose, Text
from forkpoint.catalog.yaml_file import KeyPath
from forkpoint.decide.models.steps import Conditional

MAX_QUESTIONS = 100
MAX_ANSWERS = 20
MAX_RULES = 200
MAX_TICKS = 10
"""Lint tries every set of ticks that steps depend on."""


class Question(Model):
    """Something to ask the reader. Questions are asked in file order, and only if the answer matters."""

    ask: Line = Field(description="The question, in the reader's words.")
    short: Line | None = Field(
        None, description="A word or two to show beside its answer. By default, `ask`."
    )
    help: Prose | None = Field(None, description="How to answer it.")
    facts: Many[FactRef] = Field(
        [], description="Facts shown with the question, each to its own agent's users."
    )
    answers: dict[Id, Line] = Field(
        min_length=2, max_length=MAX_ANSWERS, description="The answers, with their labels."
    )

    @property
    def topic(self) -> str:
        """What stands before an answer, to say what it answers."""
        return f"{self.short}:" if self.short else self.ask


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

    @property
    def carried(self) -> list[str]:
        """The answers that a match makes certain, each as `question/answer`. Steps can depend on these."""
        return [f"{question}/{answers[0]}" for question, answers in self.when.items() if len(answers) == 1]


class SaveSentence(Conditional):
    """A sentence of the save prompt, and the tick box that adds it."""

    label: Line = Field(description="What is true of the session.")
    prompt: Line = Field(description="What to tell the agent about it.")
    always: bool = Field(False, description="It is in the prompt unasked, and has no tick box.")
    actions: Many[ActionRef] = Field(min_length=1, description="The actions that it must come before.")


class Flow(Model):
    """The decision flow."""

    questions: dict[Id, Question] = Field(
        max_length=MAX_QUESTIONS, description="By id. The ids appear in shared URLs."
    )
    rules: dict[Id, Rule] = Field(
        min_length=1, max_length=MAX_RULES, description="By id, in order of precedence."
    )
    can_lose: dict[Text, Many[Id]] = Field(
        {},
        exclude_if=not_,
        description="For an answer such as `notes/nothing`, what the reader says by it that they can do "
        "without, in the names of `destroys`. Its cards need not save that.",
    )
    sentences: dict[Id, SaveSentence] = Field(
        {}, alias="steps", description="The sentences of the save prompt, by id and in order."
    )

    @field_validator("sentences")
    @classmethod
    def _has_few_ticks(cls, sentences: dict[str, SaveSentence]) -> dict[str, SaveSentence]:
        if sum(not sentence.always for sentence in sentences.values()) > MAX_TICKS:
            raise ValueError(f"'steps' is over the limit of {MAX_TICKS} tick boxes. Remove some.")
        return sentences

    @property
    def actions(self) -> list[str]:
        """Those that some rule picks."""
        return list(dict.fromkeys(rule.action for rule in self.rules.values()))

    @property
    def ticks(self) -> list[str]:
        """The ids of the sentences that have a tick box."""
        return [name for name, sentence in self.sentences.items() if not sentence.always]

    @property
    def carried(self) -> list[str]:
        """The answers that some rule carries into its card."""
        return list(dict.fromkeys(answer for rule in self.rules.values() for answer in rule.carried))


def _part(path: KeyPath) -> tuple[str, str]:
    section, name = path[:2]
    return str(section).removesuffix("s"), str(name)


FLOW = SingleFile("flow", Flow, part=_part)
