"""facts/<agent>/<name>.yml: a claim, its history across releases, and the evidence for it."""

import re
from operator import not_
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, ValidationInfo, WithJsonSchema, field_validator, model_validator

from forkpoint.catalog.models.fields import ExperimentRef, Many, Model, Moment, Text, Url, Version

ANY_RELEASE = "0"
"""Older than any release. A statement that names none compares as if it began here."""

Terms = Annotated[Many[Text], Field(min_length=1)]
Note = Annotated[Text | None, Field(description="A limit of this evidence, or which copy was read.")]
NotRun = Annotated[
    Text | None,
    Field(
        exclude_if=not_,
        description="What the statement says and no run tried. The runs then support it only in part.",
    ),
]


class DocsEvidence(Model):
    """The vendor's documentation says so."""

    kind: Literal["docs"] = Field("docs", description="May be left out.")
    url: Url = Field(description="The page, with the section's anchor.")
    terms: Terms = Field(description="A few words of the cited sentence or table row, which find it.")
    note: Note = None


class ChangelogEvidence(Model):
    """The agent's changelog says so."""

    kind: Literal["changelog"]
    release: Version = Field(description="The release whose notes say it.")
    terms: Terms = Field(description="A few words of the entry.")
    note: Note = None


class ExperimentEvidence(Model):
    """An experiment that `forkpoint probe` repeats shows it."""

    kind: Literal["experiment"]
    name: ExperimentRef = Field(description="The experiment's id.")
    outcome: Text | None = Field(
        None,
        description="The outcome that bears the statement out. By default, the first one recorded for it.",
    )
    not_run: NotRun = None
    note: Note = None


class RunEvidence(Model):
    """One run of the real program showed it. Nothing repeats that run."""

    kind: Literal["run"]
    release: Version = Field(description="The release that ran.")
    date: Moment = Field(description="The day of the run.")
    note: Text = Field(description="What was done and seen.")
    not_run: NotRun = None


class SourceEvidence(Model):
    """It was read in the vendor's code."""

    kind: Literal["source"]
    release: Version | None = Field(None, description="The release whose code was read.")
    url: Url | None = Field(None, description="The file, if it is public.")
    terms: Many[Text] = Field([], description="Names that find the place in the code.")
    note: Note = None


class ReportEvidence(Model):
    """A third party said so."""

    kind: Literal["report"]
    url: Url = Field(description="The report.")
    terms: Many[Text] = Field([], description="A few words of it.")
    note: Note = None


class SilentEvidence(Model):
    """A page does not mention it. If the terms arrive there, the fact needs review."""

    kind: Literal["silent"]
    url: Url = Field(description="The page.")
    terms: Terms = Field(description="Words that are absent from it.")
    note: Note = None


def _docs_by_default(evidence: Any) -> Any:
    """A `release` or a `name` shows that another kind was meant."""
    is_docs = isinstance(evidence, dict) and not evidence.keys() & {"release", "name"}
    return {"kind": "docs"} | evidence if is_docs else evidence


Evidence = Annotated[
    DocsEvidence
    | ChangelogEvidence
    | ExperimentEvidence
    | RunEvidence
    | SourceEvidence
    | ReportEvidence
    | SilentEvidence,
    Field(discriminator="kind"),
    BeforeValidator(_docs_by_default),
]


def release_of(evidence: Evidence) -> str | None:
    """The release that the evidence itself names."""
    return (
        evidence.release if isinstance(evidence, ChangelogEvidence | RunEvidence | SourceEvidence) else None
    )


class MinorChange(Model):
    """A fix or an addition that leaves the statement standing. It makes a feed entry."""

    release: Version = Field(description="The release that made it.")
    recorded: Moment | None = Field(None, description="The day it was written. By default, the statement's.")
    text: Text = Field(description="Whole sentences that name the release. They join the `conditions`.")
    advice: Text | None = Field(None, description="What to do differently because of it. Shown as advice.")


class Statement(Model):
    """What was true from one release until the next statement. A fact's first one need name no release."""

    since: Version | None = Field(None, description="It began in this release. This makes a feed entry.")
    seen: Version | None = Field(
        None,
        description="It was true by this release; its start is unknown. "
        "If it overturns an earlier statement, this makes a feed entry.",
    )
    refines: bool = Field(False, description="It adds to the statement before it, which is still true.")
    recorded: Moment | None = Field(
        None, description="The day that the statement was written. Needed if it makes a feed entry."
    )
    released: Moment | None = Field(
        None, description="The day of the `since` release, if `releases.yml` does not have it."
    )
    text: Text = Field(description="The claim, as whole sentences. `{value}` stands for the value.")
    value: Annotated[Text, WithJsonSchema({"type": ["string", "number"]})] | None = Field(
        None, description="The figure or name in the claim, for other text to reuse."
    )
    changes: list[MinorChange] = Field([], description="Fixes and additions. Cite each under `evidence`.")
    conditions: Text | None = Field(None, validate_default=True, description="When it may not hold.")
    advice: Text | None = Field(None, description="What to do differently because of it. Shown as advice.")
    contradicts: Text | None = Field(None, description="A widely repeated claim that this statement refutes.")
    evidence: list[Evidence] = Field(min_length=1, description="What shows it.")

    @field_validator("conditions")
    @classmethod
    def _include_changes(cls, conditions: str | None, info: ValidationInfo) -> str | None:
        """A reader may be on either side of a change, so whatever shows conditions shows it too."""
        sentences = [conditions, *(change.text for change in info.data.get("changes", ()))]
        return " ".join(filter(None, sentences)) or None

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if self.since and self.seen:
            raise ValueError(
                "Give either 'since' (it began in that release) or 'seen' (true by that release)."
            )
        if self.contradicts and not self.release:
            raise ValueError("'contradicts' is shown with a release. Add 'since' or 'seen'.")
        if self.value is None and "{value}" in self.text:
            raise ValueError("The text uses {value}, but there is none. Add 'value'.")
        return self

    @property
    def release(self) -> str | None:
        return self.since or self.seen

    @property
    def version(self) -> str:
        """Its release, for comparing."""
        return self.release or ANY_RELEASE

    @property
    def releases(self) -> list[str]:
        """Every release that it names."""
        named = filter(None, [self.release, *map(release_of, self.evidence)])
        return [*named, *(change.release for change in self.changes)]

    def is_run_in_part(self, evidence: Evidence) -> bool:
        """A statement's experiments decide it together, so what one says was not run counts for all."""
        if isinstance(evidence, ExperimentEvidence):
            return any(cited.not_run for cited in self.experiments)
        return isinstance(evidence, RunEvidence) and evidence.not_run is not None

    @property
    def experiments(self) -> list[ExperimentEvidence]:
        return [cited for cited in self.evidence if isinstance(cited, ExperimentEvidence)]

    @property
    def figure(self) -> str | None:
        """The value as readers see it: 367000 becomes 367,000."""
        if self.value and re.fullmatch(r"[1-9][0-9]{4,17}", self.value):
            return f"{int(self.value):,}"
        return self.value

    @property
    def claim(self) -> str:
        """The text with its value filled in."""
        return self.text.replace("{value}", self.figure or "")


class Fact(Model):
    """One claim about one agent. Its id, `<agent>/<file name>`, is permanent."""

    title: Text = Field(
        "",
        description="What the fact is about, in words that stay right when the claim changes. "
        "By default, the file's name.",
    )
    subjects: Many[Text] = Field([], description="Words to watch for in later changelog entries.")
    statements: list[Statement] = Field(min_length=1, description="Oldest first. The last is current.")

    @property
    def current(self) -> Statement:
        return self.statements[-1]


def with_title(fact_id: str, fact: Fact) -> Fact:
    """`tool/upload-limit` is called "Upload limit", unless it has a title of its own."""
    words = fact_id.partition("/")[2].replace("-", " ")
    return fact if fact.title else fact.model_copy(update={"title": words[0].upper() + words[1:]})


def agent_of(fact_id: str) -> str:
    return fact_id.partition("/")[0]
