"""The words that the generator itself puts on a site, which a project can change or translate.

The defaults are in a `wording.yml` in each feature's folder and in this one. A phrase's key is that of its
section and its own, like `facts.evidence`. `{name}` in a phrase stands for a value. A key with no
phrase is one that is no longer shown, which a project may still set.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path

import yaml

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.kinds import KeyedFile
from forkpoint.catalog.models.fields import Text
from forkpoint.catalog.problems import Problem, unknown

WORDING = KeyedFile("wording", Text, exported=False)
PLACEHOLDER = re.compile(r"\{(\w+)\}")


def default_wording(feature_folders: Iterable[Path]) -> dict[str, str]:
    folders = (Path(__file__).parent, *feature_folders)
    return {key: phrase for folder in folders for key, phrase in _phrases_in(folder).items()}


@cache
def _phrases_in(folder: Path) -> dict[str, str]:
    if not (file := folder / "wording.yml").exists():
        return {}
    sections = yaml.load(file.read_bytes(), yaml.CBaseLoader).items()
    return {f"{section}.{key}": phrase for section, phrases in sections for key, phrase in phrases.items()}


def say_shared(catalog: Catalog, name: str, /, **values: object) -> str:
    """One of this folder's phrases, for text that is also shown where no site is built."""
    phrase = catalog[WORDING].get(f"site.{name}") or _shared_phrases()[f"site.{name}"]
    return PLACEHOLDER.sub(lambda found: str(values[found[1]]), phrase)


@cache
def _shared_phrases() -> dict[str, str]:
    return default_wording(())


def wording_problems(catalog: Catalog, defaults: Mapping[str, str]) -> Iterator[Problem]:
    for key, phrase in catalog[WORDING].items():
        place = catalog.place(WORDING.name, key)
        if key not in defaults:
            yield Problem(place, unknown("phrase", key, defaults))
        elif defaults[key] and set(PLACEHOLDER.findall(phrase)) != set(PLACEHOLDER.findall(defaults[key])):
            message = f"Keep the names in braces just as they are in '{defaults[key]}', and add none."
            yield Problem(place, message)
