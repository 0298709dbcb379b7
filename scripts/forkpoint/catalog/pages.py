"""What a page was found to hold when it was rendered: its links, its calls and its anchors."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Link:
    url: str
    """As the author meant it, with escapes such as `\\_` and `&amp;` decoded."""
    line: int
    is_raw: bool = False
    """Written in HTML. The engine leaves such a link alone, so it starts from the page's address."""


@dataclass(frozen=True, slots=True)
class Call:
    """`{{ name("argument", ...) }}`."""

    name: str
    arguments: tuple[str, ...]


@dataclass
class Page:
    file: str
    """Relative to the project folder."""
    source: str
    """The whole file."""
    links: list[Link] = field(default_factory=list)
    """Every link and image outside code and comments, relative or absolute."""
    calls: list[tuple[Call, int]] = field(default_factory=list)
    """With the line of each."""
    anchors: set[str] = field(default_factory=set)
