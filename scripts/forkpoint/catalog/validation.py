"""Validate a YAML file against its model, and word each fault for the person who typed it."""

from functools import cache
from typing import Any, TypeVar, get_origin

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from forkpoint.catalog.models.fields import Known
from forkpoint.catalog.problems import Problem, ProjectError, suggest
from forkpoint.catalog.yaml_file import KeyPath, YamlFile

_Shape = TypeVar("_Shape")
_EXPECTED = {
    "string_type": "text. If it holds ': ' or starts with { or [, put quotes around it",
    "list_type": "a list. Start each item with '- '",
    "dict_type": "keys with values, one 'key: value' a line",
    "model_type": "keys with values, one 'key: value' a line",
    "model_attributes_type": "keys with values, one 'key: value' a line",
    "bool_parsing": "true or false",
    "datetime_type": "a date. Write it as YYYY-MM-DD",
}


@cache
def adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def validate(yaml_file: YamlFile, shape: type[_Shape], known: Known | None = None) -> _Shape:
    """The file as `shape`. Raises ProjectError with everything that is wrong in it."""
    shaped = adapter(shape)  # type: ignore[arg-type]
    empty: object = [] if get_origin(shape) is list else {}
    try:
        result: _Shape = shaped.validate_python(yaml_file.data or empty, context=known)
    except ValidationError as error:
        schema = shaped.json_schema()
        problems = [_problem(yaml_file, schema, detail) for detail in error.errors()]
        raise ProjectError(*yaml_file.problems, *problems) from None
    if yaml_file.problems:
        raise ProjectError(*yaml_file.problems)
    return result


def _problem(yaml_file: YamlFile, schema: dict[str, Any], error: ErrorDetails) -> Problem:
    path, parent = _follow(schema, error["loc"])
    key = next((part for part in reversed(path) if isinstance(part, str)), "")
    subject = _subject(path, key)
    context = error.get("ctx", {})
    match error["type"]:
        case "value_error":
            message = str(context["error"])
        case "extra_forbidden":
            message = f"Unknown key '{key}'. {suggest(key, parent['properties'])}"
        case "missing":
            about = parent["properties"][key].get("description", "")
            message = f"'{key}' is missing. Add it: {about[:1].lower()}{about[1:]}"
        case "union_tag_not_found":
            message = f"{context['discriminator']} is missing. Add it, such as 'kind: docs'."
        case "union_tag_invalid":
            remedy = suggest(context["tag"], _quoted(context["expected_tags"]))
            message = f"Unknown kind '{context['tag']}'. {remedy}"
        case "literal_error":
            remedy = suggest(str(error["input"]), _quoted(context["expected"]))
            message = f"'{key}' cannot be '{error['input']}'. {remedy}"
        case "string_pattern_mismatch":
            message = f"'{key}' cannot be '{error['input']}'. {parent['properties'][key]['description']}"
        case "too_short":
            message = f"'{key}' has too few items. Give at least {context['min_length']}."
        case "too_long":
            message = f"'{key}' is over the limit of {context['max_length']} items. Remove some."
        case kind if kind in _EXPECTED:
            message = f"{subject} must be {_EXPECTED[kind]}."
        case _:
            message = f"{subject} is not valid. {error['msg']}."
    return Problem(yaml_file.place(*path), message)


def _subject(path: KeyPath, key: str) -> str:
    if not path:
        return "The file"
    if path[-1] == key:
        return f"'{key}'"
    return f"Each item of '{key}'" if key else "Each item"


def _quoted(listing: str) -> list[str]:
    return listing.split("'")[1::2]


def _follow(schema: dict[str, Any], location: KeyPath) -> tuple[KeyPath, dict[str, Any]]:
    """An error's path in the file, without the steps that pydantic adds, and the schema that holds it."""
    path: list[str | int] = []
    node = parent = schema
    for step in location:
        node = node.get("anyOf", [node])[0]
        if "$ref" in node:
            node = schema["$defs"][node["$ref"].rpartition("/")[2]]
        if step in (kinds := node.get("discriminator", {}).get("mapping", {})):
            node = {"$ref": kinds[step]}
        elif step != "[key]":
            path.append(step)
            parent = node
            node = (
                node.get("properties", {}).get(step)
                or node.get("items")
                or node.get("additionalProperties")
                or {}
            )
    return tuple(path), parent
