"""The kinds of value that data files hold, and how each is read from what people type."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Annotated, Any, TypeVar
from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    GetJsonSchemaHandler,
    ValidationInfo,
    WithJsonSchema,
)

from forkpoint.catalog.problems import unknown
from forkpoint.catalog.versions import clean_version

FIGURE = re.compile(r"\{([\w.-]+)/([\w.-]+)\}")
"""`{agent/name}` in prose stands for that fact's current value."""

_ID = re.compile(r"\w+(?:[.-]\w+)*")
_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?]) ")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff]")
_YEAR_FIRST = re.compile(r"^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)")
_YEAR_LAST = re.compile(r"\d\d?[-/.]\d\d?[-/.]\d{2,4}")
_NAMED_MONTHS = ("%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y")


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


@dataclass
class Known:
    """What a file may refer to. Validation takes it as context, so one run reports every broken reference."""

    ids: dict[str, Collection[str]] = field(default_factory=dict)
    """By kind. References of a kind that is not listed go unchecked."""
    figures: Mapping[str, str | None] = field(default_factory=dict)
    conditions: Mapping[str, str | None] = field(default_factory=dict)
    """By fact, when its figure may not hold."""


def clean_id(name: str) -> str:
    name = unicodedata.normalize("NFC", name)
    if _ID.fullmatch(name):
        return name
    raise ValueError(f"'{name}' cannot be an id. Use letters, digits and hyphens, like 'auto-compact'.")


def clean_text(text: str) -> str:
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    if not text:
        raise ValueError("The text is empty. Write it, or remove the key.")
    if control := _CONTROL.search(text):
        raise ValueError(f"The text holds the control character U+{ord(control[0]):04X}. Remove it.")
    return text


def _fill_figures(text: str, info: ValidationInfo) -> str:
    known: Known = info.context or Known()

    def fill(match: re.Match[str]) -> str:
        if match[1] not in known.ids.get("agent", ()):
            # `{yes/no}` is text, but a fact's own name shows that its agent was mistyped or renamed.
            meant = [f"{agent}/{match[2]}" for agent in known.ids.get("agent", ())]
            if fact := next((name for name in meant if name in known.ids["fact"]), None):
                raise ValueError(f"There is no agent '{match[1]}'. Did you mean '{{{fact}}}'?")
            return match[0]
        fact = match[0][1:-1]
        if fact not in known.ids["fact"]:
            raise ValueError(unknown("fact", fact, known.ids["fact"]))
        if (figure := known.figures.get(fact, match[0])) is None:
            raise ValueError(f"The fact '{fact}' has no value. Add 'value' to its last statement.")
        return figure

    return FIGURE.sub(fill, text)


def _fill_figures_with_conditions(text: str, info: ValidationInfo) -> str:
    """A figure's conditions follow the first sentence that holds it, so that it is never shown bare."""
    known: Known = info.context or Known()
    parts = []
    for sentence in _BETWEEN_SENTENCES.split(text):
        parts.append(_fill_figures(sentence, info))
        for figure in FIGURE.finditer(sentence):
            conditions = known.conditions.get(figure[0][1:-1])
            if conditions and f"({conditions})" not in parts:
                parts.append(f"({conditions})")
    return " ".join(parts)


def clean_url(url: str) -> str:
    url = url.strip()
    with suppress(ValueError):
        parts = urlsplit(url)
        plain = url.isprintable() and " " not in url and parts.username is None and parts.port != 0
        if plain and parts.scheme in ("http", "https") and parts.hostname:
            return url
    raise ValueError(
        f"{url!r} is not a web address. Start it with https://, with no space or password in it."
    )


def _moment(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    text = " ".join(value.replace(",", " ").split())
    if _YEAR_LAST.match(text):
        raise ValueError(f"'{text}' has an ambiguous form: day and month can swap. Write it as YYYY-MM-DD.")
    with suppress(ValueError, OverflowError):
        moment = datetime.fromisoformat(_YEAR_FIRST.sub(lambda m: f"{m[1]}-{m[2]:0>2}-{m[3]:0>2}", text))
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    for form in _NAMED_MONTHS:
        with suppress(ValueError):
            return datetime.strptime(text, form).replace(tzinfo=UTC)
    raise ValueError(f"'{text}' is not a date that exists. Write it as YYYY-MM-DD.")


def _refers_to(kind: str) -> AfterValidator:
    def check(name: str, info: ValidationInfo) -> str:
        name = unicodedata.normalize("NFC", name.strip())
        if info.context and name not in (ids := info.context.ids.get(kind, (name,))):
            raise ValueError(unknown(kind, name, ids))
        return name

    return AfterValidator(check)


class _OrOne:
    """Tells editors that the brackets are optional."""

    def __get_pydantic_json_schema__(self, schema: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return handler(schema) | {"type": ["array", "string"]}


_Item = TypeVar("_Item")
Many = Annotated[
    list[_Item], BeforeValidator(lambda value: [value] if isinstance(value, str) else value), _OrOne()
]
"""A list, where one item may be written without the brackets."""

Id = Annotated[str, AfterValidator(clean_id)]
Text = Annotated[str, AfterValidator(clean_text)]
"""One paragraph of plain text. Backticks mark code; nothing else is markup."""
Prose = Annotated[Text, AfterValidator(_fill_figures_with_conditions)]
"""Sentences to read, where `{agent/name}` gives a fact's value and its conditions."""
Line = Annotated[Text, AfterValidator(_fill_figures)]
"""A label or something to type, where `{agent/name}` gives the value alone."""
Url = Annotated[str, AfterValidator(clean_url), WithJsonSchema({"type": "string", "pattern": "^https?://"})]
Version = Annotated[str, AfterValidator(clean_version)]
Moment = Annotated[
    datetime, BeforeValidator(_moment), WithJsonSchema({"type": "string", "pattern": r"^\d{4}-\d\d-\d\d"})
]
"""A date, or a date and time. Without a zone it is UTC."""

ActionRef = Annotated[str, _refers_to("action")]
AgentRef = Annotated[str, _refers_to("agent")]
ExperimentRef = Annotated[str, _refers_to("experiment")]
FactRef = Annotated[str, _refers_to("fact")]
PageRef = Annotated[str, _refers_to("page")]
StepRef = Annotated[str, _refers_to("step")]
TermRef = Annotated[str, _refers_to("term")]
ThingRef = Annotated[str, _refers_to("thing")]
