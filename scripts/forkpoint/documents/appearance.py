"""What markup tells a reader beside its text, in whichever format it stands."""

import re
from collections.abc import Mapping
from pathlib import PurePosixPath

from forkpoint.documents.structure import Block

HIDDEN = Block("paragraph", "(hidden)")
"""Labels what is not shown at first. It may be a closed tab, so its text counts."""

_HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse)", re.IGNORECASE)
_STATUS = re.compile(r"deprecated|legacy|obsolete|removed|experimental|beta|preview", re.IGNORECASE)


def strikes_out(tag_name: str, style: str) -> bool:
    """Struck-out text is withdrawn, so it is read as absent."""
    return tag_name in ("del", "s", "strike") or "line-through" in style


def is_hidden(attributes: Mapping[str, object]) -> bool:
    """Whether an HTML element with these attributes is kept from view."""
    return "hidden" in attributes or _HIDING_STYLE.search(str(attributes.get("style", ""))) is not None


def status_labels(name: str) -> tuple[Block, ...]:
    """A callout or component named like "deprecated" labels what it holds. A "note" is mere markup."""
    return (Block("paragraph", name),) if _STATUS.fullmatch(name) else ()


def picture(description: str, address: str) -> str:
    """A picture within a line, such as a badge or a tick, goes by its description or else its file."""
    name = description or (
        "" if address.startswith("data:") else PurePosixPath(address.partition("?")[0]).stem
    )
    return f"({name})" if name else ""
