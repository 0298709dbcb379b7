"""A project's mkdocs.yml, as MkDocs' own loader reads it, and the plugin's options in it."""

import os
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

from forkpoint.catalog.files import read_bytes
from forkpoint.catalog.problems import Problem, ProjectError
from forkpoint.catalog.yaml_file import YamlFile, parse
from forkpoint.site.theme import dialect

NAME = "forkpoint"
"""Of the plugin, and of its theme."""
_CHANGE_NO_PAGE = {NAME, "search", "material/search"}
FILE_NAMES = ("mkdocs.yml", "mkdocs.yaml", "properdocs.yml", "properdocs.yaml")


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

    @cached_property
    def has_other_plugins(self) -> bool:
        """Or hooks. They can change a page in ways that we cannot foresee. A search does not."""
        return not set(self.config.plugins) <= _CHANGE_NO_PAGE

    @cached_property
    def lacks_plugins(self) -> bool:
        """Whether some that the file lists were left out, as `read_settings` does."""
        written = read_yaml(self.config) if not self.has_other_plugins else {}
        names = by_name(written.get("plugins")).keys() - _CHANGE_NO_PAGE
        return bool(names or written.get("hooks"))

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
    def yaml_file(self) -> YamlFile:
        """The file with its line numbers, for messages."""
        path = Path(self.config.config_file_path or "mkdocs.yml")
        with suppress(ProjectError):
            return _yaml_file(path)
        return YamlFile(path.name)

    def name_of(self, path: str | Path) -> str:
        """How a message refers to a file."""
        return Path(os.path.relpath(path, self.root)).as_posix()


def settings_files(root: Path) -> list[Path]:
    return [root / name for name in FILE_NAMES if (root / name).is_file()]


def load_unchecked(root: Path) -> MkDocsConfig | None:
    """The settings as they were written. None if the project has no site that uses the plugin."""
    for path in settings_files(root):
        config = load_file(path)
        if NAME in by_name(config["plugins"]):
            return config
        if theme_name(config) == NAME:
            message = "The theme needs its plugin. Add 'plugins: [forkpoint]'."
            raise ProjectError(Problem(_yaml_file(path).place("plugins"), message))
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
        if (yaml_file := _yaml_file(path)).problems:
            raise ProjectError(*yaml_file.problems) from None
        if isinstance(yaml_file.data, dict):
            reason = " ".join(str(error).split())
    raise ProjectError(Problem(YamlFile(path.name).place(), reason))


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
        raise ProjectError(*(Problem(_yaml_file(path).place(key), text) for key, text in messages.items()))


def read_settings(root: Path) -> Settings:
    """Of a site that uses the plugin, without other plugins and hooks, or anything that is not installed."""
    config = load_unchecked(root)
    assert config
    given = by_name(config["plugins"])[NAME]
    config["plugins"] = {NAME: {key: given[key] for key in given if key not in ("status", "enabled")}}
    config["hooks"] = []
    extensions = by_name(config["markdown_extensions"])
    config["markdown_extensions"] = {name: extensions[name] for name in extensions if _is_installed(name)}
    if theme_name(config) not in (None, *get_themes()):
        config["theme"] = "mkdocs"
    validate(config)
    settings = Settings(config, config.plugins[NAME].config)
    if settings.has_our_theme:
        dialect.extend(config)
    return settings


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


def _yaml_file(path: Path) -> YamlFile:
    return parse(read_bytes(path, path.name), path.name, strict=False)
