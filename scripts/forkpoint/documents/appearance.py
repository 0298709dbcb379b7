"""What markup tells a reader beside its text, in whichever format it stands.

Markup is dropped only if it is listed as harmless. The rest becomes text, in parentheses.
"""

import re
import zlib
from collections.abc import Mapping
from functools import lru_cache

from forkpoint.documents.structure import Block

HIDDEN = Block("paragraph", "(hidden)")
"""Labels what is not shown at first. It may be a closed tab, so its text counts."""
FOLDED = Block("paragraph", "(folded)")
"""Labels what a folded box holds, where no title does."""
SYMBOL = re.compile(r"[\u25a0-\u27bf\u2b00-\u2bff]\ufe0f?")
"""A dot or a tick may say yes or no by its colour alone, so it is read as an icon."""

_HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse)", re.IGNORECASE)
_NOTICE_NAME = re.compile(
    "admonition|alert|announce|aside|availab|badge|banner|callout|caution|danger|deprecat|notice|notif|warning"
    r"|version-?(?:added|changed|removed)|(?<![a-z])(?:note|tip|info|hint|important|status|pill|chip)(?![a-z])",
    re.IGNORECASE,
)
"""What site generators call the element, class or directive. This is about markup, never about prose."""
_PLAIN_CALLOUTS = ("note", "tip", "info", "hint", "important", "admonition", "callout", "aside")
_UNSEEN_PROPERTY = re.compile(
    r"id|width|height|target|rel|tabindex|loading|focusable|xmlns.*|aria-hidden|data-v-.*|client:.*",
    re.IGNORECASE,
)
_IMAGE_SUFFIX = re.compile(r"\.(?:png|svg|gif|jpe?g|webp|avif)$", re.IGNORECASE)


def strikes_out(tag_name: str, style: str) -> bool:
    """Struck-out text is withdrawn, so it is read as absent."""
    return tag_name in ("del", "s", "strike") or "line-through" in style


def is_hidden(attributes: Mapping[str, object]) -> bool:
    """Whether an HTML element with these attributes is kept from view."""
    return "hidden" in attributes or _HIDING_STYLE.search(str(attributes.get("style", ""))) is not None


@lru_cache(maxsize=4096)
def names_a_notice(name: str) -> bool:
    return _NOTICE_NAME.search(name) is not None


def callout_name(name: str) -> str:
    """A callout named "deprecated" says so. A "note" says no more than what it holds."""
    return "" if name.lower() in _PLAIN_CALLOUTS else described(name.lower(), {})


def remarks(name: str, attributes: Mapping[str, str]) -> list[Block]:
    """What an HTML element says of the text in it: "hidden", a tooltip, or a class like "deprecated"."""
    tooltip = "" if name == "a" else attributes.get("title", "")  # A link's is about its target.
    texts = [tooltip.strip(), *_notice_names(attributes.get("class", ""))]
    return [*([HIDDEN] if is_hidden(attributes) else []), *(Block("remark", text) for text in texts if text)]


@lru_cache(maxsize=4096)
def _notice_names(classes: str) -> list[str]:
    """Only the telling words, since a class may end in a hash that changes with each build."""
    words = re.findall(rf"(?:{_NOTICE_NAME.pattern})[a-z]*", classes.lower())
    return [*map(callout_name, sorted(set(words)))]


def described(name: str, properties: Mapping[str, str]) -> str:
    """An icon or component as text, such as `(Badge type: beta, large)`. Empty if there is nothing to say."""
    listed = ", ".join(
        f"{key}: {value}" if value else key
        for key, value in sorted(properties.items())
        if not _UNSEEN_PROPERTY.fullmatch(key)
    )
    return f"({f'{name} {listed}'.strip()})" if name or listed else ""


def picture(description: str, address: str) -> str:
    """A picture, such as a badge or a tick, goes by its description and its file."""
    file = _IMAGE_SUFFIX.sub("", address.partition("?")[0].rpartition("/")[2])
    return described(f"{description} {drawing(address) if address.startswith('data:') else file}".strip(), {})


def drawing(data: str) -> str:
    """A short name for a picture that is written out in the page."""
    return f"{zlib.crc32(data.encode(errors='replace')):08x}"
