"""The plugin's files: the code, the compiled guide, the skill, and each agent's manifests."""

import hashlib
import json
from pathlib import Path

import forkpoint
from forkpoint.agents.manifests import SHARED, About
from forkpoint.agents.parts import agents_with, import_part
from forkpoint.features.plugin.compiling import AGES, compiled_files
from forkpoint.features.plugin.model import PLUGIN
from forkpoint.features.skill.model import SKILL
from forkpoint.features.skill.texts import skill_file
from forkpoint.site.guide import Guide

COMPILED = f"{SHARED}/forkpoint/now/compiled"

_PACKAGE = Path(forkpoint.__file__).parent
_CODE = (
    "__init__.py",
    "now/*.py",
    "agents/__init__.py",
    "agents/*/__init__.py",
    "agents/*/session.py",
    "agents/parts.py",
    "agents/reading.py",
    "agents/rows.py",
    "catalog/__init__.py",
    "catalog/problems.py",
)
_RUN = '''\
"""The plugin's hooks, command and status line. `forkpoint build` writes this whole folder."""

import sys

from forkpoint.now.hooks import main

main(*sys.argv[1:])
'''


def plugin_files(guide: Guide) -> dict[str, str]:
    """By their paths from the root of the site, or of a repository."""
    data, skill = guide.catalog[PLUGIN], guide.catalog[SKILL]
    if not (data and skill):
        return {}
    agents = [agent for agent in agents_with("plugin") if agent in guide.catalog.agents]
    files = {
        **_code(),
        **{f"{COMPILED}/{name}": text for name, text in compiled_files(guide, data).items()},
        f"{SHARED}/run.py": _RUN,
        f"{SHARED}/skills/{skill.name}/SKILL.md": skill_file(guide, skill),
    }
    unversioned = _manifests(agents, About(skill.name, "", data.description))
    return files | _manifests(agents, About(skill.name, _version(files | unversioned), data.description))


def _code() -> dict[str, str]:
    paths = sorted(path for pattern in _CODE for path in _PACKAGE.glob(pattern))
    return {
        f"{SHARED}/forkpoint/{path.relative_to(_PACKAGE).as_posix()}": path.read_text("utf-8")
        for path in paths
    }


def _manifests(agents: list[str], about: About) -> dict[str, str]:
    return {
        path: text for agent in agents for path, text in import_part(agent, "plugin").files(about).items()
    }


def _version(files: dict[str, str]) -> str:
    """Agents update a plugin only when its version changes, so the version follows the content."""
    content = json.dumps(
        {path: text for path, text in files.items() if not path.endswith(AGES)}, sort_keys=True
    )
    return f"{forkpoint.__version__}+{hashlib.sha256(content.encode()).hexdigest()[:8]}"
