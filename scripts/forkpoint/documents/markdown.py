"""Read Markdown and MDX into blocks."""

import re
from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from typing import Any

from markdown_it.token import Token

from forkpoint.documents.appearance import HIDDEN, is_hidden, status_labels, strikes_out
from forkpoint.documents.components import object_rows
from forkpoint.documents.dialects import CALLOUT, MAX_NESTING, PARSER
from forkpoint.documents.inline import TAG, plain, titles_in
from forkpoint.documents.structure import CELL_BREAK, Block, Kind, Unreadable, code_lines

_FRONT_MATTER = re.compile(r"\A---[ \t]*\n(?=[\w-]+:).*?^---[ \t]*$", re.DOTALL | re.MULTILINE)
_FRONT_TITLE = re.compile(r"^title: *(.+)", re.MULTILINE)
_ID = re.compile(r'\b(?:id|name)="([^"]*)"')
_HEADING_ID = re.compile(r"\{ ?#([\w-]+) ?\}$")
_HEADING_TAG = re.compile(r"<h([1-6])\b")
_RELEASE_TAG = re.compile(r'<Update\s+label="([^"]*)"')
"""How Mintlify heads a release in a changelog."""
_FOOTNOTE = re.compile(r"^\[\^([^]\s]+)\]:(.*(?:\n+ +\S.*)*)", re.MULTILINE)
_FOOTNOTE_MARK = re.compile(r"\[\^([^]\s]+)\](?!:)")
_HIDDEN_ATTRIBUTE = re.compile(r"\shidden[\s=>]")


def read_markdown(body: str) -> list[Block]:
    front = _FRONT_MATTER.match(body)
    blocks = _MarkdownReader(body[front.end() :] if front else body).read()
    if front and (title := _FRONT_TITLE.search(front[0])) and not any(block.level == 1 for block in blocks):
        blocks.insert(0, Block("heading", title[1].strip("\"' "), level=1))
    return blocks


@dataclass
class _Container:
    """A list item, table, component or callout that is open."""

    name: str
    labels: tuple[Block, ...] = ()
    indent: int = -1
    """For one that holds the lines indented further than this."""
    is_struck_out: bool = False


class _MarkdownReader:
    def __init__(self, body: str) -> None:
        env: dict[str, Any] = {}
        self.tokens, self.lines = PARSER.parse(body, env), body.split("\n")
        self.footnotes = {name: Block("paragraph", text) for name, text in _FOOTNOTE.findall(body)}
        self.plain = partial(plain, references=env.get("references"))
        self.blocks: list[Block] = []
        self.around: list[_Container] = []
        # What is known of the next block before its text comes.
        self.kind: Kind = "paragraph"
        self.level = 0
        self.ids: list[str] = []
        self.cells: list[str] = []

    def read(self) -> list[Block]:
        for token in self.tokens:
            if max(token.level + 1, len(self.around)) >= MAX_NESTING:
                raise Unreadable(f"it is nested more than {MAX_NESTING} levels deep")
            self.leave_indented(token)
            self.take(token)
        return self.blocks

    def take(self, token: Token) -> None:
        match token.type:
            case "heading_open":
                self.kind, self.level = "heading", int(token.tag[1])
            case "list_item_open":
                self.kind = "item"
                self.around.append(_Container("item"))
            case "table_open":
                self.around.append(_Container("table"))
            case "list_item_close" | "table_close":
                self.kind = "paragraph"
                self.close("item" if token.tag == "li" else "table")
            case "tr_open":
                self.kind, self.cells = "row", []
            case "inline" if self.kind == "row":
                self.cells.append(token.content)
            case "tr_close":
                self.add(Block("row", "\n".join(self.cells), render=self.row_text), labels="table")
            case "inline":
                self.text(token.content)
            case "fence":
                self.add(*code_lines(token.content))
            case "html_table":
                from forkpoint.documents.html import read_html

                self.add(*read_html(token.content))
            case "wrapper" if callout := CALLOUT.match(token.content):
                self.callout(callout, self.indent(token))
            case "wrapper" | "component":
                self.tags(token.content)

    def add(self, *blocks: Block, labels: str = "") -> None:
        """With `labels`, the first block in a container of that name labels the rest of it."""
        if any(container.is_struck_out for container in self.around):
            return
        under = tuple(label for container in self.around for label in container.labels)
        for block in blocks:
            cited = _FOOTNOTE_MARK.findall(block.source) if self.footnotes else ()
            block.under = (*under, *block.under, *filter(None, map(self.footnotes.get, cited)))
        self.blocks += blocks
        if self.around and self.around[-1].name == labels and not self.around[-1].labels:
            self.around[-1].labels = blocks

    def close(self, name: str) -> None:
        names = [container.name for container in self.around]
        if name in names:
            del self.around[len(names) - 1 - names[::-1].index(name) :]

    def row_text(self, cells: str) -> str:
        return CELL_BREAK.join(map(self.plain, cells.split("\n")))

    def text(self, source: str) -> None:
        if tag := _HEADING_TAG.match(source):
            self.kind, self.level = "heading", int(tag[1])
        if self.kind == "heading":
            self.ids += _ID.findall(source) + _HEADING_ID.findall(source)
            source = _HEADING_ID.sub("", source)
        if source.startswith("<details"):
            self.around.append(_Container("details"))
        block = Block(self.kind, source, self.level, tuple(self.ids), render=self.plain)
        self.add(block, labels="item" if self.kind == "item" else "details")
        self.kind, self.level, self.ids = "paragraph", 0, []
        for tag in TAG.finditer(source) if "</" in source else ():
            if tag["closing"] and f"<{tag['name']}" not in source[: tag.start()]:
                self.close(tag["name"])

    def tags(self, source: str) -> None:
        self.ids += _ID.findall(source)
        if heading := _HEADING_TAG.match(source):
            self.kind, self.level = "heading", int(heading[1])
        if release := _RELEASE_TAG.match(source):
            self.add(Block("heading", release[1], level=2))
            return
        for tag in TAG.finditer(source):
            titles = tuple(Block("paragraph", title, render=self.plain) for title in titles_in(tag))
            self.add(*titles)
            name = tag["name"]
            if tag["closing"]:
                self.close(name)
            elif not tag[0].endswith("/>"):
                hidden = (HIDDEN,) if is_hidden(_attributes(tag[0])) else ()
                labels, struck = (*titles, *status_labels(name), *hidden), strikes_out(name, tag[0])
                if labels or struck or name in ("details", *(each.name for each in self.around)):
                    self.around.append(_Container(name, labels, is_struck_out=struck))
        self.add(*object_rows(source))

    def callout(self, callout: re.Match[str], indent: int) -> None:
        """Docusaurus closes a callout with `:::`. One of MkDocs, or a tab, holds what is indented."""
        mark, rest = callout["mark"], callout["rest"].strip()
        kind = "".join(takewhile(str.isalnum, rest))
        title = rest.removeprefix(kind).strip('"[] ')
        titles = (Block("paragraph", title, render=self.plain),) if title else ()
        self.add(*titles)
        labels = (*titles, *status_labels(kind))
        if mark.startswith(":") and not rest:
            self.close(":::")
        elif mark.startswith(":"):
            self.around.append(_Container(":::", labels))
        elif labels:
            self.around.append(_Container(mark, labels, indent))

    def leave_indented(self, token: Token) -> None:
        while self.around and token.map and self.indent(token) <= self.around[-1].indent:
            self.around.pop()

    def indent(self, token: Token) -> int:
        line = self.lines[token.map[0]] if token.map else ""
        return len(line) - len(line.lstrip())


def _attributes(tag: str) -> dict[str, str]:
    """As far as hiding goes. A style may be in JSX's form, so the whole tag stands for it."""
    return {"style": tag} | ({"hidden": ""} if _HIDDEN_ATTRIBUTE.search(tag) else {})
