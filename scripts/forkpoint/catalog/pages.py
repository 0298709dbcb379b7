"""What a page was found to hold when it was rendered: its links, its calls and its anchors."""

from dataclasses import dataclass, field

from forkpoint.catalog.problems import Problem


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


@dataclass(frozen=True, slots=True)
class Snippet:
    """A code block, or the call that includes a file as one."""

    text: str
    """The code. Empty for a file."""
    line: int
    """That of the code's first line, or of the call."""
    lead_in: str
    """The words just before it, which say where it goes."""
    tabs: tuple[str, ...]
    """The labels of the tabs that it is in."""
    included: str | None = None
    """The file's path in the docs folder."""


@dataclass
class PageContents:
    name: str
    """Its path in the docs folder."""
    file: str
    """Its path from the project's folder."""
    source: str
    """The whole file."""
    agents: list[str]
    """Those that its front matter says it is for."""
    calls: list[tuple[Call, int]]
    """With the line of each."""
    anchors: set[str] | None
    """None if the page has a block that was not made, whose anchors are then unknown."""
    links: list[Link] = field(default_factory=list)
    """Every link and image outside code and comments, relative or absolute."""
    prose: str = ""
    """Its running text, as HTML."""
    labels: str = ""
    """The text of its headings and links, as HTML."""
    snippets: list[Snippet] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    """In its calls."""
