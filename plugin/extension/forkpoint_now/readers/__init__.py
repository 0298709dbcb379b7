"""One module for each agent's session files, named after its id with `_` for `-`.

Each defines `inside`, `find`, `recognises` and `read`, in the terms of `reading.py`. Hooks run them on every
prompt, so they use only quick parts of the standard library: no `pathlib`, `dataclasses` or `typing`.
"""

from __future__ import annotations

import os
from importlib import import_module
from types import ModuleType


def readable_agents() -> list[str]:
    modules = (name for name in os.listdir(os.path.dirname(__file__)) if name.endswith(".py"))
    return sorted(name[:-3].replace("_", "-") for name in modules if name != "__init__.py")


def reader_of(agent: str) -> ModuleType:
    return import_module(f"{__name__}.{agent.replace('-', '_')}")
