"""Builds the plugin for agents: the package `forkpoint_now`, with a project's guide compiled for it."""

from pathlib import Path

from forkpoint.companion.data import PLUGIN
from forkpoint.companion.lint import plugin_problems
from forkpoint.companion.package import plugin_files
from forkpoint.site.feature import Feature

FEATURE = Feature(Path(__file__).parent, data=[PLUGIN], lint=plugin_problems, outputs=plugin_files)
