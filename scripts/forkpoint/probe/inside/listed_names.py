"""Ways to ask a running release what it offers. Each `agents/<id>/surface.py` picks from them.

Every one gives names only, and raises Inconclusive unless it has seen the whole list.
"""

import re
import subprocess
from collections.abc import Collection, Iterator
from itertools import takewhile

from forkpoint.probe.inside.places import PROJECT
from forkpoint.probe.inside.session import Session
from forkpoint.probe.inside.waiting import PATIENCE_SECONDS, Inconclusive, require
from forkpoint.probe.inside.wire import Json

_FLAG = re.compile(r"(?<![\w-])--?[A-Za-z][\w-]*")
# A flag's description is indented further than any flag, and two spaces part the two on one line.
_FLAG_COLUMN = re.compile(r"^ {1,6}(-\S+(?: \S+)*)", re.MULTILINE)
_COMMANDS_SECTION = re.compile(
    r"^(?:(?:\w+ )?Commands:|SUBCOMMANDS)\n((?: .*\n|\n)*)", re.MULTILINE | re.IGNORECASE
)
_STYLE = re.compile(r"\x1b\[[\d;]*m")


def start_program(session: Session, *arguments: str) -> "subprocess.Popen[str]":
    """The release without a terminal, and without the flags that experiments start it with."""
    launch = session.prepare()
    program = takewhile(lambda word: word.startswith("/"), launch.command)
    return subprocess.Popen(
        [*program, *arguments],
        cwd=PROJECT,
        env=launch.environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def output_of(session: Session, *arguments: str) -> str:
    program = start_program(session, *arguments)
    output = program.communicate(timeout=PATIENCE_SECONDS)[0]
    if program.returncode:
        raise Inconclusive(f"'{' '.join(arguments)}' made the program exit with {program.returncode}.")
    return _STYLE.sub("", output)


def flags_in(help_text: str) -> list[str]:
    """Those that the help defines, and not those that its descriptions mention."""
    return [flag for column in _FLAG_COLUMN.findall(help_text) for flag in _FLAG.findall(column)]


def subcommands_in(help_text: str, path: str) -> list[str]:
    """`path` is the program's name and the subcommands so far, which some programs repeat on each row."""
    row = re.compile(
        rf"^  (?:{re.escape(path)} |(?!{re.escape(path.split()[0])}\b))([a-z][\w-]*)", re.MULTILINE
    )
    names = (name for section in _COMMANDS_SECTION.findall(help_text) for name in row.findall(section))
    return [name for name in dict.fromkeys(names) if name != "help"]


def read_help(
    session: Session, program: str, depth: int, without_help: Collection[str] = ()
) -> dict[str, list[str]]:
    """The `flags` and `subcommands` of a listing. The flags of subcommands are read `depth` levels down."""

    def help_of(path: str) -> str:
        text = output_of(session, *path.split()[1:], "--help")
        require(path in text, f"the help of '{path}' names it")
        return text

    def below(path: str, text: str, levels: int) -> Iterator[str]:
        for name in subcommands_in(text, path):
            yield (subcommand := f"{path} {name}")
            if levels and name not in without_help:
                own_text = help_of(subcommand)
                yield from (f"{subcommand} {flag}" for flag in flags_in(own_text))
                yield from below(subcommand, own_text, levels - 1)

    text = help_of(program)
    require({"--help", "--version"} <= {*flags_in(text)}, "the help lists '--help' and '--version'")
    return {"flags": flags_in(text), "subcommands": list(below(program, text, depth))}


def keys_in(schema: Json, definitions: Json | None = None) -> Iterator[str]:
    """The keys that a JSON Schema names. A nested one is joined to its parents with dots."""
    definitions = definitions or schema.get("$defs", {})
    if name := schema.get("$ref", "").rpartition("/")[2]:
        # Without its own definition, a schema that refers to itself ends.
        others = {other: inner for other, inner in definitions.items() if other != name}
        yield from keys_in(definitions.get(name, {}), others)
    for key, inner in schema.get("properties", {}).items():
        yield key
        if isinstance(inner, dict):
            yield from (f"{key}.{nested}" for nested in keys_in(inner, definitions))
    for variant in (*schema.get("anyOf", ()), *schema.get("oneOf", ()), *schema.get("allOf", ())):
        yield from keys_in(variant, definitions)
