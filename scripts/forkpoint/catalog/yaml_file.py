"""Read one YAML file into plain data, keeping the line of every value."""

import json
import re
from collections import ChainMap
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from forkpoint.catalog.problems import Place, Problem, ProjectError
from forkpoint.catalog.yaml_hints import Cuts, explain, impossible_date

MAX_DEPTH = 20
MAX_ALIASED_BYTES = 1_000_000

KeyPath = tuple[str | int, ...]

_TOO_DEEP = f"Nesting is over the limit of {MAX_DEPTH} levels. Flatten it."
_NOTHING = ("~", "null", "Null", "NULL")
_STANDARD_TAG = re.compile(r"tag:yaml.org,2002:(str|int|float|bool|timestamp|seq|map)$")
_ENGINE_TAG = re.compile(r"!ENV$|!relative$|tag:yaml.org,2002:python/")


@dataclass
class YamlFile:
    """Every scalar is a string, so `2.10` and `no` stay as typed. An empty or `null` value is left out."""

    file: str
    data: Any = None
    lines: dict[KeyPath, int] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    is_readable: bool = True

    def place(self, *path: str | int) -> Place:
        """The line of the value at `path`, or of its nearest parent that the file has."""
        while path and path not in self.lines:
            path = path[:-1]
        return Place(self.file, self.lines.get(path, 1))

    def scalars(self) -> Iterator[tuple[KeyPath, str]]:
        return _scalars(self.data, ())


def _scalars(value: Any, path: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(value, str):
        yield path, value
    elif value:
        for key, child in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _scalars(child, (*path, key))


def parse(content: bytes | str, file: str, *, strict: bool = True) -> YamlFile:
    """Raises ProjectError if nothing can be read. Lesser faults are in the file's `problems`.

    Without `strict` it is YAML that MkDocs reads too, with its own tags such as `!ENV`, and with typed dates.
    """
    try:
        text = content if isinstance(content, str) else content.decode(json.detect_encoding(content))
        # Text pasted from a web page has no-break spaces, which YAML does not count as spaces.
        text = text.replace("\xa0", " ") if strict else text
        return _YamlReader(text, file, strict).read()
    except yaml.MarkedYAMLError as error:
        line, message = explain(error, text)
        # Newer releases of the parser look ahead, and meet a limit of their own first.
        message = _TOO_DEEP if "nesting depth" in str(error.problem) else message
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        message = f"The text holds the control character U+{error.character:04X}. Remove it."
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        message = "This is not UTF-8. Save the file as UTF-8."
    raise ProjectError(Problem(Place(file, line), message))


def _height(value: Any) -> int:
    if not isinstance(value, dict | list):
        return 0
    return 1 + max(map(_height, value.values() if isinstance(value, dict) else value), default=0)


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


class _YamlReader:
    """Works on parser events, because PyYAML's composer has no limits and overflows the C stack."""

    def __init__(self, text: str, file: str, strict: bool) -> None:
        self.strict = strict
        self.events = yaml.parse(text, Loader=yaml.CBaseLoader)
        self.yaml_file = YamlFile(file)
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.cuts = Cuts(text)
        self.unused: dict[str, Any] = {}
        self.size = 0
        self.aliased = 0

    def read(self) -> YamlFile:
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and (data := self.value(event, ())) is not None:
                if self.yaml_file.data is not None:
                    raise self.refusal(event, "A second YAML document starts here. Remove the '---' above.")
                self.yaml_file.data = data
        for name, event in self.unused.items():
            self.note(event, f"YAML takes '&{name}' for an anchor and drops it. Put quotes around the text.")
        return self.yaml_file

    def refusal(self, event: Any, message: str) -> ProjectError:
        return ProjectError(Problem(Place(self.yaml_file.file, _line(event)), message))

    def note(self, event: Any, message: str | None) -> None:
        if message:
            self.yaml_file.problems.append(Problem(Place(self.yaml_file.file, _line(event)), message))

    def value(self, event: Any, path: KeyPath) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event, path)
        if len(path) > MAX_DEPTH:
            raise self.refusal(event, _TOO_DEEP)
        if (
            event.tag
            and not _STANDARD_TAG.match(event.tag)
            and (self.strict or not _ENGINE_TAG.match(event.tag))
        ):
            self.note(event, "YAML takes a leading '!' for a tag. Put quotes around the text.")
        before = self.size
        self.size += 1
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = self.scalar(event, path)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self.sequence(path)
        else:
            value = self.mapping(path, braced=bool(event.flow_style))
        if event.anchor:
            self.anchors[event.anchor] = value, self.size - before
        return value

    def scalar(self, event: Any, path: KeyPath) -> str | None:
        text: str = event.value
        self.size += len(text)
        if event.style:
            return text
        self.note(event, self.cuts.after_value(event))
        if not self.strict:
            self.note(event, impossible_date(text))
        if event.anchor:
            self.unused[event.anchor] = event
        # In a list, such as one of terms, `null` and `~` can only be meant as words.
        is_item = path and isinstance(path[-1], int)
        return None if not text or (text in _NOTHING and not is_item) else text

    def alias(self, event: Any, path: KeyPath) -> Any:
        if event.anchor not in self.anchors:
            raise self.refusal(event, f"No anchor '&{event.anchor}' ends above. If this is text, quote it.")
        value, size = self.anchors[event.anchor]
        self.unused.pop(event.anchor, None)
        self.size += size
        self.aliased += size
        if self.aliased > MAX_ALIASED_BYTES:
            raise self.refusal(
                event, f"Aliases expand past the limit of {MAX_ALIASED_BYTES:,} bytes. Use fewer."
            )
        if len(path) + _height(value) > MAX_DEPTH:
            raise self.refusal(event, _TOO_DEEP)
        return value

    def sequence(self, path: KeyPath) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            self.yaml_file.lines[*path, len(items)] = _line(event)
            if (item := self.value(event, (*path, len(items)))) is not None:
                items.append(item)
        return items

    def mapping(self, path: KeyPath, *, braced: bool) -> dict[str, Any]:
        own: dict[str, Any] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self.refusal(event, "A key must be plain text. If this is text, put quotes around it.")
            key = event.value
            if key in own:
                first = self.yaml_file.place(*path, key)
                self.note(event, f"The key '{key}' is also at {first}. Keep one of the two.")
            self.size += len(key)
            self.yaml_file.lines[*path, key] = _line(event)
            own[key] = self.value(next(self.events), (*path, key))
            if braced and own[key] is None:
                self.note(event, self.cuts.after_bare_key(event))
        merged = own.get("<<")
        parents = merged if isinstance(merged, list) else [merged]
        if all(isinstance(parent, dict) for parent in parents):
            del own["<<"]
            own = dict(ChainMap(own, *parents))
        return {key: value for key, value in own.items() if value is not None}
