"""What this feature adds to a project."""

from pathlib import Path

from forkpoint.features.plugin.lint import plugin_problems
from forkpoint.features.plugin.model import PLUGIN
from forkpoint.features.plugin.package import plugin_files
from forkpoint.site.feature import Feature

FEATURE = Feature(Path(__file__).parent, data=[PLUGIN], lint=plugin_problems, outputs=plugin_files)
