"""The plugin's files: the companion's code, the compiled guide, the skill, and each agent's manifests."""

import hashlib
import json
from functools import partial
from pathlib import Path

import forkpoint
import forkpoint_now
from forkpoint.companion.compiling import AGES, compiled_files
from forkpoint.companion.data import PLUGIN
from forkpoint.companion.manifests import MANIFESTS, SHARED, About
from forkpoint.decide.models.skill import SKILL
from forkpoint.decide.skill_texts import plugin_skill_file
from forkpoint.site.guide import Guide

CODE = f"{SHARED}/forkpoint_now"
_RUN = '''\
"""The plugin's hooks, command and status line."""

import sys

from forkpoint_now.hooks import main

main(*sys.argv[1:])
'''


def plugin_files(guide: Guide) -> dict[str, str]:
    """The whole plugin, by paths from the root of the site."""
    return _code() | generated_files(guide) if guide.catalog[PLUGIN] else {}


def generated_files(guide: Guide) -> dict[str, str]:
    """All but the code."""
    data, skill = guide.catalog[PLUGIN], guide.catalog[SKILL]
    assert data and skill, "lint requires a skill of a project with a plugin"
    files = {
        **{f"{CODE}/compiled/{name}": text for name, text in compiled_files(guide, data).items()},
        f"{SHARED}/run.py": _RUN,
    }

    def manifests(version: str) -> dict[str, str]:
        about = About(skill.name, version, data.description, partial(plugin_skill_file, guide, skill))
        agents = MANIFESTS.keys() & guide.catalog.agents
        return {path: text for agent in sorted(agents) for path, text in MANIFESTS[agent](about).items()}

    return files | manifests(_version(_code() | files | manifests("")))


def _code() -> dict[str, str]:
    package = Path(forkpoint_now.__file__).parent
    paths = (path for path in package.rglob("*") if path.suffix in (".py", ".ts"))
    return {f"{CODE}/{path.relative_to(package).as_posix()}": path.read_text("utf-8") for path in paths}


def _version(files: dict[str, str]) -> str:
    """Agents update a plugin only when its version changes, so the version follows the content."""
    content = json.dumps(
        {path: text for path, text in files.items() if not path.endswith(AGES)}, sort_keys=True
    )
    return f"{forkpoint.__version__}+{hashlib.sha256(content.encode()).hexdigest()[:8]}"
