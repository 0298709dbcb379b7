"""The Markdown that our theme has styles for. A site on it gets these extensions without listing them."""

import re
from typing import Any

from mkdocs.config.defaults import MkDocsConfig

_XHTML_SLASH = re.compile(r"(<(?:br|hr|img|input)\b[^<>]*) />")
_EXTENSIONS: dict[str, dict[str, Any]] = {
    "admonition": {},
    "attr_list": {},
    "footnotes": {},
    "pymdownx.details": {},
    "pymdownx.quotes": {"callouts": True},
    "pymdownx.superfences": {},
    "pymdownx.tabbed": {"alternate_style": True},
}


def extend(config: MkDocsConfig) -> None:
    """The project's own options win."""
    ours = dict(_EXTENSIONS)
    # superfences takes over from fenced_code, and would pass over a site's choice of highlighter.
    if any(str(name).endswith("codehilite") for name in config.markdown_extensions):
        del ours["pymdownx.superfences"]
    for name, options in ours.items():
        config.mdx_configs[name] = options | config.mdx_configs.get(name, {})
        if name not in config.markdown_extensions:
            config.markdown_extensions.append(name)


def tidy(html: str) -> str:
    """Small mends to what Python-Markdown's extensions write."""
    # The row of tabs is a control. The mirror has each label above its own text.
    html = html.replace('<div class="tabbed-labels">', '<div class="tabbed-labels" data-markdown-ignore>')
    # HTML's validator remarks on void elements that end as in XHTML.
    return _XHTML_SLASH.sub(r"\1>", html) if " />" in html else html
