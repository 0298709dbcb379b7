"""Join a script with the parts of `forkpoint` that it uses, so that a reader downloads a single file."""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

SCRIPTS = Path(__file__).parent


class Statement(NamedTuple):
    """One top-level statement of a module."""

    node: ast.stmt
    source: str

    @property
    def defines(self) -> set[str]:
        match self.node:
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name) | ast.Assign(targets=[ast.Name(name)]):
                return {name}
            case ast.Import(names) | ast.ImportFrom(names=names):
                return {alias.name for alias in names}
        return set()

    @property
    def uses(self) -> set[str]:
        return {node.id for node in ast.walk(self.node) if isinstance(node, ast.Name)}


def one_file(script: Path) -> str:
    """The script's own settings come first, since readers change them."""
    docstring, *own = _statements(script)
    library = [statement for module in _modules(script) for statement in _statements(module)]
    needed = _needed(own, library)
    kept = [statement for statement in library if statement.defines & needed]
    imports = sorted({each.source for each in (*own, *kept) if _is_import(each) and not _our_module(each)})
    definitions = [each for each in (*kept, *own) if not _is_import(each)]
    names = [name for each in definitions for name in each.defines]
    assert len(names) == len(set(names)), f"two of the modules that {script.name} uses define the same name"
    settings = [each for each in own if isinstance(each.node, ast.Assign)]
    header = f"{docstring.source}\n\n# Forkpoint's `make plugin` joined this from several modules."
    parts = [header, "\n".join(["from __future__ import annotations", "", *imports])]
    parts += [each.source for each in (*settings, *(each for each in definitions if each not in settings))]
    return "\n\n\n".join(parts) + "\n"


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
        case ast.ImportFrom(module=str(module)) if module.startswith("forkpoint."):
            return SCRIPTS.joinpath(*module.split(".")).with_suffix(".py")
    return None


def _modules(script: Path) -> list[Path]:
    """Each comes after those that it imports."""

    def imported(module: Path) -> Iterator[Path]:
        for other in filter(None, map(_our_module, _statements(module))):
            yield from imported(other)
            yield other

    return list(dict.fromkeys(imported(script)))


def _needed(own: list[Statement], library: list[Statement]) -> set[str]:
    needed = {name for statement in own for name in statement.uses}
    while more := {name for each in library if each.defines & needed for name in each.uses} - needed:
        needed |= more
    return needed
