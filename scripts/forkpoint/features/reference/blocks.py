"""The data reference, generated from the models so that it cannot fall behind them."""

from typing import Any

import yaml
from pydantic_core import to_json

from forkpoint.catalog.kinds import DataKind
from forkpoint.catalog.validation import adapter
from forkpoint.site.guide import Guide
from forkpoint.site.render.addresses import to_file
from forkpoint.site.render.fragments import Content, Fragment, code, heading, link, paragraph, stack, table

_SCALARS = {"string": "text", "boolean": "true or false"}


def schemas(guide: Guide) -> dict[str, str]:
    """Those of the project's own data, and all of them if a page links to them all."""
    kinds = [kind for kind in guide.catalog.kinds if guide.site.exports and guide.catalog.has(kind)]
    if guide.home("reference"):
        kinds = guide.catalog.kinds
    return {schema_file(kind): to_json(json_schema(kind), indent=2).decode() for kind in kinds}


def schema_file(kind: DataKind[Any]) -> str:
    return f"schemas/{kind.name}.json"


def json_schema(kind: DataKind[Any]) -> dict[str, Any]:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema"} | adapter(kind.shape).json_schema()


def reference(guide: Guide) -> Fragment:
    blocks = []
    for kind in guide.catalog.kinds:
        schema = json_schema(kind)
        blocks += [
            heading(2, f"`{kind.path}`", id=kind.name),
            paragraph(f"Holds: {_type(schema)}.", link("JSON Schema", to_file(schema_file(kind)))),
        ]
        models = [schema] * ("properties" in schema) + list(schema.get("$defs", {}).values())
        blocks += map(_model, models)
    return stack(*blocks)


def _model(model: dict[str, Any]) -> Fragment:
    rows: list[list[Content]] = [
        [
            f"`{key}`",
            _type(field) + (", required" if key in model.get("required", ()) else ""),
            field.get("description"),
        ]
        for key, field in model["properties"].items()
    ]
    about = " ".join(model.get("description", "").split())
    return stack(heading(3, model["title"]), paragraph(about), table(["Key", "Type", "Meaning"], rows))


def _type(field: dict[str, Any]) -> str:
    if options := field.get("anyOf") or field.get("oneOf"):
        return " or ".join(_type(option) for option in options if option.get("type") != "null")
    if "$ref" in field or "properties" in field:
        return str(field.get("$ref") or field["title"]).rpartition("/")[2]
    if "const" in field or "enum" in field:
        return " or ".join(f"`{word}`" for word in field.get("enum") or [field["const"]])
    if "items" in field:
        return f"list of {_type(field['items'])}"
    if isinstance(values := field.get("additionalProperties"), dict):
        return f"{_type(values)} by id"
    return _SCALARS.get(str(field["type"]), "text" if isinstance(field["type"], list) else field["type"])


def wording(guide: Guide) -> Fragment:
    """Every phrase with its default, ready to copy into a project's own file."""
    shown = {key: phrase for key, phrase in guide.default_wording.items() if phrase}
    phrases = yaml.safe_dump(shown, sort_keys=False, allow_unicode=True, width=1000)
    return code(phrases.rstrip(), "yaml")
