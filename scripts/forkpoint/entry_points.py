"""What MkDocs and Python-Markdown load by name: the plugin and its extensions, with every feature."""

from functools import cache

from markdown import Extension

from forkpoint.registry import FEATURES
from forkpoint.site.plugin import SitePlugin


class ForkpointPlugin(SitePlugin):
    features = FEATURES


@cache
def zensical_extension(root: str, url: str, status: str) -> Extension:
    """Python-Markdown asks for it for each page of `forkpoint build --engine zensical`."""
    from forkpoint.site.zensical import stand_in_for_plugin

    return stand_in_for_plugin(FEATURES, root, url, status)
