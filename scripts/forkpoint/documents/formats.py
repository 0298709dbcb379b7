"""Tell a document's format, and hand it to the reader for that. A reader is imported on first use."""

import re
from pathlib import PurePosixPath
from typing import Literal

from forkpoint.documents.structure import Document, code_lines

Format = Literal["html", "markdown", "rst", "code"]

_HTML_START = re.compile(r"\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html)\b", re.IGNORECASE)
# Markdown underlines a heading only with `=` and `-`.
_RST_TITLE = re.compile(r"""^\w.*\n([~^"+*#'])\1{3,}[ \t]*\r?$""", re.MULTILINE)
_MARKDOWN_HEADING = re.compile(r"^#{1,6} +\w", re.MULTILINE)
_PROSE_SUFFIXES = (".md", ".markdown", ".mdx")


def format_of(body: str, media_type: str, path: str, *, is_source: bool = False) -> Format:
    """Servers label most text as plain, so the content has a say. `is_source` expects a program's file."""
    suffix = PurePosixPath(path).suffix.lower()
    if _HTML_START.match(body) or ("html" in media_type and body.lstrip().startswith("<")):
        return "html"
    if suffix in _PROSE_SUFFIXES:
        return "markdown"
    if suffix == ".rst" or media_type.endswith("rst"):
        return "rst"
    if is_source:
        return "code"
    return "rst" if _RST_TITLE.search(body) and not _MARKDOWN_HEADING.search(body) else "markdown"


def read(body: str, form: Format) -> Document:
    """Raises Unreadable."""
    body = body.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    match form:
        case "html":
            from forkpoint.documents.html import read_html

            return Document(read_html(body))
        case "markdown":
            from forkpoint.documents.markdown import read_markdown

            return Document(read_markdown(body))
        case "rst":
            from forkpoint.documents.rst import read_rst

            return Document(read_rst(body))
        case "code":
            return Document(code_lines(body))
