"""Write data files as YAML, and add to one such as `results.yml` without losing what others put there."""

import datetime
import json
from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import yaml
from filelock import FileLock

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.files import DATA, read_bytes, work_folder, write_atomically
from forkpoint.catalog.kinds import DataKind
from forkpoint.catalog.validation import validate
from forkpoint.catalog.versions import version_key
from forkpoint.catalog.yaml_file import KeyPath, YamlFile, parse

_Value = TypeVar("_Value")


class _DayDumper(yaml.SafeDumper):
    """These files keep days, and repeat them in full."""

    def ignore_aliases(self, data: Any) -> bool:
        return True


_DayDumper.add_representer(datetime.datetime, lambda dumper, moment: dumper.represent_date(moment.date()))


class _IndentingDumper(_DayDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def as_yaml(data: object, *, item_a_line: bool = False, indent_lists: bool = False) -> str:
    """`indent_lists` is for files that people edit, so that the manual's examples can be pasted in."""
    return yaml.dump(
        data,
        Dumper=_IndentingDumper if indent_lists else _DayDumper,
        sort_keys=False,
        default_flow_style=False if item_a_line else None,
        allow_unicode=True,
        width=1000,
    )


def update(
    catalog: Catalog,
    kind: DataKind[Any],
    change: Callable[[Any], object],
    header: str,
    *,
    name: str = "",
    item_a_line: bool = False,
) -> str:
    """`change` takes the file's data, or None, and gives plain data to write, or None to leave it as it is.

    The file is read afresh under a lock, since another run may have added to it. A new file opens with
    `header`, and an old one keeps its comments. `name` is for a kind that is a folder. Gives the file's path.
    """
    key = f"{kind.name}/{name}" if name else kind.name
    file = catalog.yaml_files[key].file if key in catalog.yaml_files else f"{DATA}/{key}.yml"
    with FileLock(work_folder(catalog.root) / f"{kind.name}.lock"):
        exists = (catalog.root / file).exists()
        old = read_bytes(catalog.root / file, file) if exists else header.encode()
        if (data := change(validate(parse(old, file), kind.shape) if exists else None)) is not None:
            new = as_yaml(data, item_a_line=item_a_line)
            write_atomically(
                catalog.root / file, _with_comments_of(old.decode(json.detect_encoding(old)), new).encode()
            )
    return file


def in_release_order(by_release: Mapping[str, _Value]) -> dict[str, _Value]:
    return {release: by_release[release] for release in sorted(by_release, key=version_key)}


def sorted_twice(nested: Mapping[str, Mapping[str, _Value]]) -> dict[str, dict[str, _Value]]:
    """By its keys and by those one level down."""
    return {key: dict(sorted(nested[key].items())) for key in sorted(nested)}


def _with_comments_of(old: str, new: str) -> str:
    """A comment stays above or beside its key. If the key is gone, it goes to the nearest parent."""
    new_lines, new_places = new.splitlines(), _places(parse(new, ""))
    first_on_line = {line: path for path, line in reversed(_places(parse(old, "")).items())}
    above: dict[int, list[str]] = defaultdict(list)
    waiting: list[str] = []
    first_key = min(first_on_line, default=None)
    for number, comment in enumerate(_comments(old), 1):
        if (path := first_on_line.get(number)) is None:
            (waiting if first_key and number > first_key else above[1]).extend(filter(None, [comment]))
            continue
        line = next((new_places[path[:n]] for n in range(len(path), 0, -1) if path[:n] in new_places), 1)
        above[line] += waiting
        waiting = []
        new_lines[line - 1] += comment and f"  {comment}"
    written = []
    for number, text in enumerate(new_lines, 1):
        written += [*(" " * (len(text) - len(text.lstrip())) + comment for comment in above[number]), text]
    return "\n".join([*written, *waiting]) + "\n"


def _places(yaml_file: YamlFile) -> dict[KeyPath, int]:
    """The line of each key. An item of a list goes by its text, since others may come before it."""
    texts = dict(yaml_file.scalars())
    return {
        (*path[:-1], texts.get(path, path[-1])) if isinstance(path[-1], int) else path: line
        for path, line in yaml_file.lines.items()
    }


def _comments(text: str) -> list[str]:
    """For each line, what follows its last piece of YAML."""
    lines = text.replace("\xa0", " ").splitlines()
    rests = list(lines)
    for token in yaml.scan("\n".join(lines), yaml.CBaseLoader):
        start, end = token.start_mark, token.end_mark
        if start and end and end.index > start.index:
            rests[start.line : end.line] = [""] * (end.line - start.line)
            rests[end.line : end.line + 1] = [line[end.column :] for line in lines[end.line : end.line + 1]]
    return [rest.strip() for rest in rests]
