"""A project's mkdocs.yml, as MkDocs' own loader reads it, and the plugin's options in it."""

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml
from markdown import Markdown
from mkdocs.config import Config, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import ConfigurationError
from mkdocs.utils import get_themes
from mkdocs.utils.yaml import get_yaml_loader, yaml_load

from forkpoint.catalog.document import Document, parse
from forkpoint.catalog.files import read_bytes
from forkpoint.catalog.problems import Problem, ProjectError
from forkpoint.site.theme import dialect

NAME = "forkpoint"
"""Of the plugin, and of its theme."""
FILE_NAMES = ("mkdocs.yml", "mkdocs.yaml")


class Options(Config):
    status = config_options.Optional(config_options.File(exists=True))
    mirrors = config_options.Type(bool, default=True)
    feeds = config_options.Type(bool, default=True)
    exports = config_options.Type(bool, default=True)
    house_rules = config_options.ListOfItems(
        config_options.Choice(("links", "pages", "releases")), default=[]
    )


@dataclass
class Settings:
    config: MkDocsConfig
    options: Options
    has_other_plugins: bool
    """Or hooks. They can change a page in ways that only a build shows. A search does not."""

    @cached_property
    def root(self) -> Path:
        """The project's folder."""
        return Path(self.config.config_file_path or "mkdocs.yml").absolute().parent

    @property
    def has_our_theme(self) -> bool:
        return self.config.theme.name == NAME

    def has_rule(self, rule: str) -> bool:
        """A site on our theme is no existing site with habits of its own, so it gets the basic rules."""
        return rule in self.options.house_rules or (self.has_our_theme and rule in ("links", "pages"))

    @cached_property
    def document(self) -> Document:
        """The file with its line numbers, for messages."""
        path = Path(self.config.config_file_path or "mkdocs.yml")
        with suppress(ProjectError):
            return _document(path)
        return Document(path.name)

    def name_of(self, path: str | Path) -> str:
        """How a message refers to a file."""
        return Path(os.path.relpath(path, self.root)).as_posix()


def settings_file(root: Path) -> Path | None:
    return next((root / name for name in FILE_NAMES if (root / name).is_file()), None)


def load_unchecked(root: Path) -> MkDocsConfig | None:
    """The settings as they were written. None if the project has no site that uses the plugin."""
    if not (path := settings_file(root)):
        return None
    config = load_file(path)
    if NAME in by_name(config["plugins"]):
        return config
    if theme_name(config) == NAME:
        message = "The theme needs its plugin. Add 'plugins: [forkpoint]'."
        raise ProjectError(Problem(_document(path).place("plugins"), message))
    return None


def load_file(path: Path) -> MkDocsConfig:
    config = MkDocsConfig(config_file_path=str(path))
    reason = "This file holds no settings. Write them as 'key: value' lines, or remove the file."
    try:
        if written := read_yaml(config):
            config.load_dict(written)
            return config
    except (ConfigurationError, ValueError, TypeError) as error:
        # Our own reader gives the line of a fault in the YAML, and a remedy.
        if (document := _document(path)).problems:
            raise ProjectError(*document.problems) from None
        if isinstance(document.data, dict):
            reason = " ".join(str(error).split())
    raise ProjectError(Problem(Document(path.name).place(), reason))


def read_yaml(config: MkDocsConfig) -> dict[str, Any]:
    """What the file of these settings holds, with what it inherits."""
    with Path(config.config_file_path).open("rb") as file:
        return yaml_load(file, get_yaml_loader(yaml.CLoader, config))


def validate(config: MkDocsConfig) -> None:
    """Turns the settings into what MkDocs works with. That loads the theme, the plugins and the hooks."""
    path, docs = Path(config.config_file_path), config["docs_dir"]
    errors, _ = config.validate()
    messages = {key: f"'{key}' is not valid. {' '.join(str(error).split())}" for key, error in errors}
    if "docs_dir" in messages and not (path.parent / str(docs)).is_dir():
        remedy = "Create it, or name yours under 'docs_dir'."
        messages["docs_dir"] = f"There is no folder '{docs}' for the pages. {remedy}"
    if messages:
        raise ProjectError(*(Problem(_document(path).place(key), text) for key, text in messages.items()))


def read_settings(root: Path) -> Settings | None:
    """For reading pages without building them. No plugin or hook runs, and none need be installed."""
    if not (config := load_unchecked(root)):
        return None
    options = Options(config_file_path=config.config_file_path)
    given = by_name(config["plugins"])[NAME]
    options.load_dict({key: given[key] for key in given if key != "status"})
    for key, error in options.validate()[0]:
        place = _document(Path(config.config_file_path)).place("plugins")
        raise ProjectError(Problem(place, f"The option '{key}' is not valid. {error}"))
    extensions = by_name(config["markdown_extensions"])
    config["markdown_extensions"] = {name: extensions[name] for name in extensions if _is_installed(name)}
    has_others = bool(config["hooks"]) or are_others_among(by_name(config["plugins"]))
    config["plugins"], config["hooks"] = [], []
    if theme_name(config) not in (None, *get_themes()):
        config["theme"] = "mkdocs"
    validate(config)
    settings = Settings(config, options, has_others)
    if settings.has_our_theme:
        dialect.extend(config)
    return settings


def are_others_among(plugins: Iterable[str]) -> bool:
    return not set(plugins) <= {NAME, "search", "material/search"}


def by_name(setting: object) -> dict[str, dict[str, Any]]:
    """Plugins or extensions with their options. MkDocs takes a mapping, or a list of names and mappings."""
    found = {}
    for item in setting if isinstance(setting, list) else [setting]:
        for name, options in item.items() if isinstance(item, dict) else [(item, None)] if item else []:
            found[str(name)] = options if isinstance(options, dict) else {}
    return found


def theme_name(config: MkDocsConfig) -> str | None:
    """Of settings that have not been validated."""
    theme = config["theme"]
    name = theme.get("name") if isinstance(theme, dict) else theme
    return str(name) if name else None


def _is_installed(extension: str) -> bool:
    with suppress(ImportError):
        return bool(Markdown().build_extension(extension, {}))
    return False


def _document(path: Path) -> Document:
    return parse(read_bytes(path, path.name), path.name, strict=False)
