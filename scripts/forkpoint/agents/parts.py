"""Find the agents' modules by their folders. There is no list of agents to keep."""

import os
from importlib import import_module
from types import ModuleType


def agents_with(part: str) -> list[str]:
    """The ids of the agents that have a module of this name, such as `adapter`."""
    here = os.path.dirname(__file__)
    folders = (folder for folder in os.listdir(here) if os.path.isfile(f"{here}/{folder}/{part}.py"))
    return sorted(folder.replace("_", "-") for folder in folders)


def import_part(agent: str, part: str) -> ModuleType:
    return import_module(f"{__package__}.{agent.replace('-', '_')}.{part}")
