"""Read an authored Markdown page: its front matter, its blocks, and the links and calls in them."""

import ast
import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path, PurePosixPath

from pydantic import ConfigDict, Field

from forkpoint.catalog.document import parse
from forkpoint.catalog.files import read_bytes
from forkpoint.catalog.markup.blocks import Block, blocks
from forkpoint.catalog.markup.spans import Span, spans
from forkpoint.catalog.models.fields import Many, Model, Text
from forkpoint.catalog.problems import Place, Problem, ProjectError
from forkpoint.catalog.validation import validate

_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1f\ufdd0-\ufdef]")
_FRONT_MATTER = re.compile(r"--- *\n(.*?\n)??(?:---|\.\.\.) *(?:\n|\Z)", re.DOTALL)


class FrontMatter(Model):
    """The YAML at the top of a page. Other keys are passed to the theme."""

    model_config = ConfigDict(extra="ignore")

    title: Text | None = Field(None, description="By default, the first heading.")
    description: Text | None = Field(None, description="One line for search results, lists and `llms.txt`.")
    keywords: Many[Text] = Field([], description="Other words that people search for this page with.")
    group: Text | None = Field(None, description="The heading that `pages()` lists the page under.")
    agents: Many[Text] = Field([], description="The ids of the agents that the page is for. By default, all.")


@dataclass(frozen=True, slots=True)
class Link:
    url: str
    line: int


@dataclass(frozen=True, slots=True)
class Call:
    """`{{ name("argument", ...) }}`. The name is empty if the source is not of that form."""

    name: str
    arguments: tuple[str, ...]


@dataclass
class Page:
    file: str
    """Relative to the project folder."""
    head: str
    """The front matter as it was written, without its dashes."""
    meta: FrontMatter
    source: str
    """The whole file."""
    title: str = ""
    body: list[tuple[Block, list[Span]]] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    """Every link outside code, relative or absolute."""
    calls: list[tuple[Call, int]] = field(default_factory=list)
    """With the line of each."""


def read_page(path: Path, file: str) -> Page:
    content = read_bytes(path, file)
    try:
        text = content.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise ProjectError(Problem(Place(file, line), "This is not UTF-8. Save the file as UTF-8.")) from None
    if control := _NOT_TEXT.search(text):
        message = f"The page holds the control character U+{ord(control[0]):04X}. Remove it."
        raise ProjectError(Problem(Place(file, text.count("\n", 0, control.start()) + 1), message))
    # On many keyboards the key held for `#` turns the next space into a no-break one.
    text = text.replace("#\xa0", "# ")
    front = _FRONT_MATTER.match(text)
    head, start = (front[1] or "", front.end()) if front else ("", 0)
    page = Page(file, head, validate(parse(f"\n{head}", file, strict=False), FrontMatter), text)
    for block in blocks(text[start:], first_line=text.count("\n", 0, start) + 1):
        is_text = block.kind in ("prose", "heading")
        parts = spans(block.text, heading=block.kind == "heading") if is_text else []
        page.body.append((block, parts))
        if len(parts) > 1:
            _collect(page, block, parts)
    headings = (heading_text(parts) for block, parts in page.body if block.kind == "heading")
    page.title = page.meta.title or next(headings, PurePosixPath(file).stem)
    return page


def _collect(page: Page, block: Block, parts: list[Span]) -> None:
    line = block.line
    for kind, text in parts:
        if kind == "target":
            page.links.append(Link(text.strip("<>"), line))
        elif kind == "call":
            page.calls.append((parse_call(text), line))
        line += text.count("\n")


@cache
def parse_call(source: str) -> Call:
    """Only a name and quoted strings are read. Nothing in a page is ever run."""
    try:
        match ast.parse(source[2:-2].strip(), mode="eval").body:
            case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]):
                texts = [
                    a.value for a in arguments if isinstance(a, ast.Constant) and isinstance(a.value, str)
                ]
                if len(texts) == len(arguments):
                    return Call(name, tuple(texts))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        pass
    return Call("", (source,))


def heading_text(parts: list[Span]) -> str:
    """A heading's words, with backticks around code and no other markup."""
    words = "".join(
        text.removeprefix("\\") if kind == "verbatim" else text.replace("*", "")
        for kind, text in parts
        if kind in ("prose", "label") or (kind == "verbatim" and text.startswith(("`", "\\")))
    )
    return words.partition("\n")[0].strip().lstrip("#").strip().removesuffix(" #")
