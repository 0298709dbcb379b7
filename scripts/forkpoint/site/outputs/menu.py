"""The tabs and the menu of our theme. Every page has them, so they are worked out once."""

from collections.abc import Iterable
from html import escape
from typing import Any

from mkdocs.structure import StructureItem
from mkdocs.structure.nav import Navigation

_ITEMS_A_SECTION = 4
"""A long section is cut short in the menu. Its sidebar has the rest."""
_ROOT = "<root>"
"""The templates put the way to the site's root in its place."""


def menu_settings(nav: Navigation) -> dict[str, Any]:
    sections = [(position, item) for position, item in enumerate(nav.items) if _address(item)]
    return {
        "tabs": [[position, _address(item), _title(item)] for position, item in sections],
        "menu": "\n".join(
            f"<div>\n{_links([item, *(getattr(item, 'children', None) or [])[:_ITEMS_A_SECTION]])}</div>"
            for _, item in sections
        ),
    }


def _links(items: Iterable[StructureItem]) -> str:
    return "".join(f'<a href="{_address(item)}">{_title(item)}</a>\n' for item in items if _address(item))


def _title(item: StructureItem) -> str:
    return escape(item.title or "")


def _address(item: Any) -> str | None:
    """A section leads to its first page."""
    if item.is_section:
        return _address(item.children[0]) if item.children else None
    return escape(item.url) if "://" in item.url else _ROOT + escape(item.url)
