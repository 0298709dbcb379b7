"""Take the inline markup off a piece of Markdown or MDX."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from forkpoint.documents.appearance import picture, strikes_out
from forkpoint.documents.tags import TAG, Tag

COMMENT_ENDS = {"<!--": "-->", "{/*": "*/}"}

_COPY_BUTTON = re.compile(r"<button\b[^<>]*>\s*Copy[\w ]*</button>", re.IGNORECASE)
_SEPARATING = re.compile(r"br|p|div|li|t[dh]|[A-Z].*")
_MAY_HAVE_MARKUP = re.compile(r"[\\`<{\[*_~&]")


def plain(markdown: str, references: dict[str, Any] | None = None) -> str:
    """What a reader sees, with inline code still in backticks. Words that are struck out are left out."""
    if not _MAY_HAVE_MARKUP.search(markdown):
        return markdown
    (line,) = _PARSER.parseInline(markdown, {"references": references or {}})
    return "".join(map(_text_of, _not_struck_out(line.children or ())))


def _not_struck_out(tokens: Iterable[Token]) -> Iterator[Token]:
    struck_by = ""
    for token in tokens:
        closes = token.nesting < 0 or token.content.startswith("</")
        if struck_by:
            struck_by = "" if closes and token.tag == struck_by else struck_by
        elif token.type in ("tag", "s_open") and not closes and strikes_out(token.tag, token.content):
            struck_by = token.tag
        else:
            yield token


def _text_of(token: Token) -> str:
    match token.type:
        case "code_inline":
            return f"`{token.content.strip()}`"
        case "softbreak" | "hardbreak":
            return "\n"
        case "image":
            return picture(token.content, str(token.attrs["src"]))
        case "tag" if token.tag == "code":
            return "`"
        case "tag" if token.content == "<sup>":
            return "^"
        case "tag":
            shown = token.meta["shown"]
            return f" {shown} " if shown or _SEPARATING.fullmatch(token.tag) else ""
    return token.content


def _tag(state: StateInline, silent: bool) -> bool:
    """Stands in for markdown-it's own rule, which knows no components and swallows placeholders."""
    if not (tag := TAG.match(state.src, state.pos, state.posMax)):
        return False
    if button := _COPY_BUTTON.match(state.src, state.pos, state.posMax):
        state.pos = button.end()
        return True
    if not silent:
        token = state.push("tag", tag["name"], 0)
        token.content, token.meta = tag[0], {"shown": Tag.at(tag).shown}
    state.pos = tag.end()
    return True


def _comment(state: StateInline, _silent: bool) -> bool:
    for opener, closer in COMMENT_ENDS.items():
        if state.src.startswith(opener, state.pos) and (end := state.src.find(closer, state.pos)) > 0:
            state.pos = end + len(closer)
            return True
    return False


_PARSER = MarkdownIt("commonmark").enable("strikethrough")
_PARSER.inline.ruler.at("html_inline", _tag)
_PARSER.inline.ruler.after("html_inline", "comment", _comment)
# Addresses are not kept, so there is no need to encode them.
_PARSER.normalizeLink = str  # type: ignore[method-assign, assignment]
