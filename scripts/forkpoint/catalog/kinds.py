"""The kinds of data that a project can hold. Each says where its files are and what shape they have.

A kind is also the key to its data: `catalog[FLOW]` is the flow, with its type.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any, Generic, TypeVar

from forkpoint.catalog.files import DATA, GLOSSARY
from forkpoint.catalog.models.fields import Id
from forkpoint.catalog.yaml_file import KeyPath, YamlFile

_Data = TypeVar("_Data")
_Item = TypeVar("_Item")

YamlFiles = Mapping[str, YamlFile]
Validate = Callable[[YamlFile, Any], Any]
"""Gives a file in a shape, or None if it has a fault."""


@dataclass(frozen=True, eq=False)
class DataKind(ABC, Generic[_Data]):
    pattern: str
    """The path of its files without the extension, such as `flow` or `facts/<agent>/<name>`."""
    _: KW_ONLY
    ids: str | None = None
    """What its ids are called where other files and calls refer to them, such as `action`."""
    part: Callable[[KeyPath], tuple[str, str]] | None = None
    """For a path that cites a fact, the kind and name of what stands there, such as `("rule", "big")`."""
    exported: bool = True
    """Whether `catalog.json` holds it."""

    @property
    def name(self) -> str:
        return self.pattern.partition("/")[0]

    @property
    def path(self) -> str:
        """The pattern as a path from the project's folder."""
        return f"{self.pattern}.yml" if self.name == GLOSSARY else f"{DATA}/{self.pattern}.yml"

    @property
    @abstractmethod
    def shape(self) -> Any:
        """The type of one file."""

    def yaml_files(self, yaml_files: YamlFiles) -> dict[str, YamlFile]:
        """Its own files. The key is the name within its folder, and is empty for a single file."""
        keys = (key for key in sorted(yaml_files) if key.partition("/")[0] == self.name)
        return {key.partition("/")[2]: yaml_files[key] for key in keys}

    def defined_ids(self, yaml_files: YamlFiles) -> Collection[str] | None:
        """Known before validation, so that a file with a fault can be referred to. None if unknown."""
        return None

    @abstractmethod
    def read(self, yaml_files: YamlFiles, validate: Validate) -> _Data:
        """The data. A file that is absent or has a fault adds nothing to it."""


@dataclass(frozen=True, eq=False)
class SingleFile(DataKind[_Item | None]):
    """One file that holds one model."""

    model: type[_Item]

    @property
    def shape(self) -> Any:
        return self.model

    def read(self, yaml_files: YamlFiles, validate: Validate) -> _Item | None:
        return validate(yaml_files[self.name], self.shape) if self.name in yaml_files else None


@dataclass(frozen=True, eq=False)
class KeyedFile(DataKind[dict[str, _Item]]):
    """One file whose top-level keys are ids."""

    model: type[_Item]

    @property
    def shape(self) -> Any:
        return dict[Id, self.model]  # type: ignore[name-defined]

    def defined_ids(self, yaml_files: YamlFiles) -> Collection[str] | None:
        if self.name not in yaml_files:
            return ()
        yaml_file = yaml_files[self.name]
        data = yaml_file.data or {}
        return data if yaml_file.is_readable and isinstance(data, dict) else None

    def read(self, yaml_files: YamlFiles, validate: Validate) -> dict[str, _Item]:
        items = validate(yaml_files[self.name], self.shape) if self.name in yaml_files else None
        return items or {}


@dataclass(frozen=True, eq=False)
class Folder(DataKind[dict[str, _Item]]):
    """A file for each item. Its name is the item's id."""

    model: type[_Item]

    @property
    def shape(self) -> Any:
        return self.model

    def defined_ids(self, yaml_files: YamlFiles) -> Collection[str]:
        return self.yaml_files(yaml_files).keys()

    def read(self, yaml_files: YamlFiles, validate: Validate) -> dict[str, _Item]:
        items = {name: validate(file, self.shape) for name, file in self.yaml_files(yaml_files).items()}
        return {name: item for name, item in items.items() if item}
