"""Join a script with the parts of our packages that it uses, into one file that needs neither."""

import ast
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple


class Statement(NamedTuple):
    """One top-level statement of a module."""

    node: ast.stmt
    source: str

    @property
    def defines(self) -> set[str]:
        match self.node:
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name) | ast.Assign(targets=[ast.Name(name)]):
                return {name}
            case ast.Assign(targets=[ast.Tuple(targets)]):
                return {target.id for target in targets if isinstance(target, ast.Name)}
            case ast.Import(names) | ast.ImportFrom(names=names):
                return {alias.name for alias in names}
        return set()

    @property
    def uses(self) -> set[str]:
        return {node.id for node in ast.walk(self.node) if isinstance(node, ast.Name)}


def one_file(script: Path) -> str:
    """The script's own settings come first, since readers change them."""
    docstring, *own = _statements(script)
    kept = list(dict.fromkeys(_from_our_modules(own)))
    imports = sorted({each.source for each in (*own, *kept) if _is_import(each) and not _our_module(each)})
    definitions = [each for each in (*kept, *own) if not _is_import(each)]
    names = [name for each in definitions for name in each.defines]
    assert len(names) == len(set(names)), f"two of the modules that {script.name} uses define the same name"
    settings = [each for each in own if isinstance(each.node, ast.Assign)]
    header = f"{docstring.source}\n\n# Forkpoint's `make plugin` joined this from several modules."
    parts = [header, "\n".join(["from __future__ import annotations", "", *imports])]
    parts += [each.source for each in (*settings, *(each for each in definitions if each not in settings))]
    return "\n\n\n".join(parts) + "\n"


@cache
def _statements(module: Path) -> list[Statement]:
    source = module.read_text("utf-8")
    lines = source.splitlines()
    return [
        Statement(node, "\n".join(lines[node.lineno - 1 : node.end_lineno]))
        for node in ast.parse(source).body
    ]


def _is_import(statement: Statement) -> bool:
    return isinstance(statement.node, ast.Import | ast.ImportFrom)


def _our_module(statement: Statement) -> Path | None:
    match statement.node:
        case ast.ImportFrom(module=str(module)) if module.startswith("forkpoint") and (
            spec := find_spec(module)
        ):
            return Path(spec.origin or "")
    return None


def _from_our_modules(statements: list[Statement]) -> Iterator[Statement]:
    """What they import from us, and all that it needs in turn. Each comes after what it imports."""
    used = {name for statement in statements for name in statement.uses}
    for statement in statements:
        if module := _our_module(statement):
            names = statement.defines & used or statement.defines
            needed = _needed(module, names)
            yield from _from_our_modules(needed)
            yield from needed


def _needed(module: Path, names: set[str]) -> list[Statement]:
    """The statements of a module that define these names, or a name that those use."""
    while True:
        found = [statement for statement in _statements(module) if statement.defines & names]
        if names >= (used := {name for statement in found for name in statement.uses}):
            return found
        names = names | used
