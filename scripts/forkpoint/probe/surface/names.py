"""Find the commands, flags and settings in an instruction, spelt as a listing spells them."""

import json
import re
import shlex
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import dropwhile, groupby
from typing import Any

from forkpoint.catalog.surface import Surface

_SLASH_COMMAND = re.compile(r"/[A-Za-z][\w-]*(?::[\w-]+)*(?=\s|$)")
_FLAG = re.compile(r"--?[A-Za-z][\w-]*(?==|$)")
_SUBCOMMAND = re.compile(r"[a-z][a-z-]*")
_PLACEHOLDER = re.compile(r"<[A-Za-z][^<>]*>")
_BEFORE_PROGRAM = re.compile(r"\$|\w+=.*")
_SEPARATORS = {";", "&", "&&", "|", "||", "(", ")"}


def slash_command(line: str) -> str | None:
    """A path such as `/usr/bin` is none."""
    return command[0] if (command := _SLASH_COMMAND.match(line.strip())) else None


class Names:
    """Reads instructions with one agent's listing."""

    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.listed = set(surface.names)
        self._tables = {name.rpartition(".")[0] for name in surface.settings}
        parts = [name.rpartition(" ") for name in surface.subcommands]
        self._with_flags = {parent for parent, _, last in parts if last.startswith("-")}
        self._with_subcommands = {parent for parent, _, last in parts if not last.startswith("-")}

    def in_shell_line(self, line: str) -> Iterator[str]:
        for program, *arguments in _shell_commands(line):
            if program == self.surface.program:
                yield from self._in_arguments(arguments)

    def _in_arguments(self, arguments: list[str]) -> Iterator[str]:
        """After a flag, a word may be its value, so only a subcommand that is listed counts there."""
        path, after_flag = self.surface.program, False
        for word in arguments:
            if word == "--":
                return
            if flag := _FLAG.match(word):
                after_flag = True
                if path == self.surface.program:
                    yield flag[0]
                elif path in self._with_flags:
                    yield f"{path} {flag[0]}"
            elif f"{path} {word}" in self.listed or (
                path in self._with_subcommands and _SUBCOMMAND.fullmatch(word) and not after_flag
            ):
                yield (path := f"{path} {word}")

    def in_settings(self, text: str, lead_in: str) -> Iterator[str]:
        """Text counts as settings if it is JSON or TOML, and the words before it name a settings file."""
        for file in self.surface.settings_files:
            if re.search(rf"(?<![\w.-]){re.escape(file)}(?!\w)", lead_in):
                yield from self._keys(_parsed(text, file), "")

    def _keys(self, table: Any, parent: str) -> Iterator[str]:
        """It stops at a table whose keys are not listed, such as one for the reader's own names."""
        if isinstance(table, Mapping) and parent in self._tables:
            for key, value in table.items():
                yield (name := f"{parent}.{key}" if parent else key)
                yield from self._keys(value, name)


def _shell_commands(line: str) -> Iterator[list[str]]:
    """The words of each command, from its program on. A line that is no shell has none."""
    lexer = shlex.shlex(_PLACEHOLDER.sub("VALUE", line), posix=True, punctuation_chars=True)
    lexer.whitespace_split = True
    with suppress(ValueError):
        for is_separator, words in groupby(list(lexer), _SEPARATORS.__contains__):
            if not is_separator and (command := list(dropwhile(_BEFORE_PROGRAM.fullmatch, words))):
                yield command


def _parsed(text: str, file: str) -> Any:
    """JSON may be given without its outer braces, to be merged into a file."""
    with suppress(ValueError, RecursionError):
        if file.endswith(".toml"):
            return tomllib.loads(text)
        return json.loads(f"{{{text.strip().rstrip(',')}}}" if text.lstrip().startswith('"') else text)
    return None
