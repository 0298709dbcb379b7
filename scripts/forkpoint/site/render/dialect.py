"""The Markdown that pages are written in. Both engines get these extensions, and the mirror undoes them."""

from typing import Any

from mkdocs.config.defaults import MkDocsConfig

_EXTENSIONS: dict[str, dict[str, Any]] = {
    "admonition": {},
    "attr_list": {},
    "footnotes": {},
    "tables": {},
    "toc": {},
    "pymdownx.details": {},
    "pymdownx.quotes": {"callouts": True},
    "pymdownx.superfences": {},
    "pymdownx.tabbed": {"alternate_style": True},
}


def extensions(config: MkDocsConfig) -> dict[str, dict[str, Any]]:
    """Ours and the project's, with their options. superfences replaces the built-in fenced_code."""
    names = [name for name in (*config.markdown_extensions, *_EXTENSIONS) if name != "fenced_code"]
    return {name: _EXTENSIONS.get(name, {}) | config.mdx_configs.get(name, {}) for name in names}
