"""Find the agents' modules by their folders. There is no list of agents to keep."""

from importlib import import_module
from pathlib import Path
from types import ModuleType


def agents_with(part: str) -> list[str]:
    """The ids of the agents that have a module of this name, such as `adapter`."""
    return sorted(file.parent.name.replace("_", "-") for file in Path(__file__).parent.glob(f"*/{part}.py"))


def import_part(agent: str, part: str) -> ModuleType:
    return import_module(f"{__package__}.{agent.replace('-', '_')}.{part}")
