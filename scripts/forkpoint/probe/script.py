"""Everything that an experiment's script imports. It works only in the sandbox."""

from forkpoint.probe.inside import installing as plugin
from forkpoint.probe.inside import markers
from forkpoint.probe.inside.job import Job
from forkpoint.probe.inside.keys import DOWN, ENTER, ESCAPE, TAB, UP
from forkpoint.probe.inside.listed_names import start_program
from forkpoint.probe.inside.menus import NotOffered
from forkpoint.probe.inside.session import Session
from forkpoint.probe.inside.waiting import Inconclusive, require
from forkpoint.probe.inside.wire import Request, ToolCall

__all__ = [
    "DOWN",
    "ENTER",
    "ESCAPE",
    "TAB",
    "UP",
    "Inconclusive",
    "Job",
    "NotOffered",
    "Request",
    "Session",
    "ToolCall",
    "markers",
    "plugin",
    "require",
    "start_program",
]
