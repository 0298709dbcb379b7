"""Read Markdown and MDX into blocks."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token

from forkpoint.documents.appearance import FOLDED, callout_name, names_a_notice, strikes_out
from forkpoint.documents.components import object_rows
from forkpoint.documents.dialects import CALLOUT, MAX_NESTING, PARSER, SHORTCODE
from forkpoint.documents.inline import plain
from forkpoint.documents.structure import CELL_BREAK, Block, Kind, Unreadable, code_lines
from forkpoint.documents.tags import TAG, Tag

_FRONT_MATTER = re.compile(
    r"\A(---|\+\+\+)[ \t]*\n(?=[\w-]+(?::| *=)).*?^\1[ \t]*$", re.DOTALL | re.MULTILINE
)
_FRONT_KEY = re.compile(r"^( *)([\w-]+)(?::| *=)(?=(.*(?:\n\1[ \t].*)*))", re.MULTILINE)
_IMPORT = re.compile(r"""(?:import (?:[^'"]+ from )?["'][^'"\n]+["'];?\s*)+""")
_ID = re.compile(r'\b(?:id|name)="([^"]*)"')
_ATTRIBUTE_LIST = re.compile(r"\\?\{(?::| ?(?=[#.][A-Za-z]))([^{}\n]*)\}$", re.MULTILINE)
"""As in `{: #limits .wide }`."""
_HEADING_TAG = re.compile(r"<h([1-6])\b")
_FOOTNOTE = re.compile(r"^\[\^([^]\s]+)\]:(.*(?:\n+[ \t]+\S.*|\n[^\s[#].*)*)", re.MULTILINE)
_FOOTNOTE_MARK = re.compile(r"\[\^([^]\s]+)\](?!:)")
_ABBREVIATION = re.compile(r"^\*\[([^]\n]+)\] ?:(.*)", re.MULTILINE)
_DEFINITION = re.compile(r"^[ \t]*: ", re.MULTILINE)
_CALLOUT_HEAD = re.compile(r"\{?(?P<name>[\w-]*)[}\]]?(?P<title>.*)")
_LAYOUT_CALLOUT = re.compile(
    r"tab(?:s|pane|-set|-item)?|code(?:-group|-block|-cell)?|step(?:s|per)?|columns?|details|html|define|if|raw|"
)
_UNSEEN_FENCE_OPTION = re.compile(
    r"""\b(?:theme|hl_lines|linenums|highlight|focus|mark|ins|icon)=(?:"[^"]*"|\{[^{}]*\}|\S*)|\{[\d, -]*\}"""
    r"|\b(?:twoslash|wrap|lines|expandable|showLineNumbers)\b|\b(?:title|name)=|[\"\[\]]"
)
_STANDS_OUT = re.compile(
    r"""
      (?>\[?!\[[^]]*\](?:\([^()]*\))?\S*\s*)+             # nothing but pictures
    | (?P<stress>\*{1,3}|_{1,3})[^*_].*(?P=stress)\W?   # all in bold or italics
    | \*\*[^*]+(?:[:!]\*\*|\*\*:).*                        # a bold lead-in, as in "**Heads up:** ..."
    | \{(?:%|\{[<%]).*                                    # a shortcode of Hugo, Jekyll or GitBook
    | <[a-z]+-[a-z-]+[\s>/].* | <svg.*                    # a custom element, or a drawing
    """,
    re.VERBOSE | re.DOTALL,
)


def read_markdown(body: str) -> list[Block]:
    front = _FRONT_MATTER.match(body)
    blocks = _MarkdownReader(body[front.end() :] if front else body).read()
    settings = _FRONT_KEY.findall(front[0]) if front else []
    title = next((value.strip("\"' ") for indent, key, value in settings if indent + key == "title"), "")
    has_title = any(block.level == 1 for block in blocks)
    # Themes show these as a banner or a badge.
    notices = [
        Block("paragraph", f"({key}:{value})", notices=(object(),))
        for _, key, value in settings
        if names_a_notice(key) or key == "tag"
    ]
    return [*notices, *([Block("heading", title, level=1)] if title and not has_title else []), *blocks]


@dataclass(eq=False)
class _Container:
    """A list item, table, quote, component or callout that is open."""

    name: str
    labels: tuple[Block, ...] = ()
    indent: int = -1
    """If it has no closing mark: it ends at the first line that is indented no further than this."""
    is_struck_out: bool = False
    is_notice: bool = False
    has_title: bool = False


class _MarkdownReader:
    def __init__(self, body: str) -> None:
        env: dict[str, Any] = {}
        self.tokens, self.lines = PARSER.parse(body, env), body.split("\n")
        self.footnotes = {name: Block("remark", text) for name, text in _FOOTNOTE.findall(body)}
        self.abbreviations = {name: Block("remark", text) for name, text in _ABBREVIATION.findall(body)}
        self.closed_tags = set(re.findall(r"</([\w.]+)", body))
        self.closed_tags |= {name for closing, name in SHORTCODE.findall(body) if closing}
        self.plain = partial(plain, references=env.get("references"))
        self.blocks: list[Block] = []
        self.around: list[_Container] = []
        # What is known of the next block before its text comes.
        self.kind: Kind = "paragraph"
        self.level = 0
        self.ids: list[str] = []
        self.cells: list[str] = []
        self.row_source = ""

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
                self.around.append(_Container(token.tag))
            case "table_open" | "blockquote_open":
                self.around.append(_Container(token.tag, is_notice=token.tag == "blockquote"))
            case "list_item_close" | "table_close" | "blockquote_close":
                self.kind = "paragraph"
                self.close(token.tag)
            case "tr_open":
                self.kind, self.cells, self.row_source = "row", [], self.line_of(token)
            case "inline" if self.kind == "row":
                self.cells.append(token.content)
            case "tr_close":
                self.row()
            case "inline":
                self.text(token.content, self.indent(token))
            case "fence":
                self.fence(token.info.strip(), token.content)
            case "html":
                from forkpoint.documents.html import read_html

                self.add(*read_html(token.content))
            case "wrapper" if callout := CALLOUT.match(token.content):
                self.callout(callout["mark"], callout["rest"].strip(), self.indent(token))
            case "wrapper" if shortcode := SHORTCODE.match(token.content):
                self.shortcode(shortcode)
            case "wrapper":
                self.tags([*map(Tag.at, TAG.finditer(token.content))])
            case "component":
                self.tags([Tag.read(token.content)])

    def add(self, *blocks: Block, labels: str = "", is_notice: bool = False) -> None:
        """`labels` names a container, such as a table. If these are its first blocks, they label the rest."""
        if any(container.is_struck_out for container in self.around):
            return
        under = tuple(label for container in self.around for label in container.labels)
        notices = (*(each for each in self.around if each.is_notice), *([object()] if is_notice else []))
        for block in blocks:
            block.under = (*under, *block.under, *self.remarks_on(block))
            block.notices = (*notices, *block.notices)
        self.blocks += blocks
        if self.around and (inner := self.around[-1]).name == labels and not inner.has_title:
            inner.labels = (*blocks, *(label for label in inner.labels if label is not FOLDED))
            inner.has_title = True

    def remarks_on(self, block: Block) -> Iterator[Block]:
        """Its footnotes, the meanings of its abbreviations, and what its tags say."""
        source = block.source
        if self.footnotes:
            yield from filter(None, map(self.footnotes.get, _FOOTNOTE_MARK.findall(source)))
        if block.kind != "code":
            yield from (meaning for name, meaning in self.abbreviations.items() if name in source)
            yield from (label for tag in TAG.finditer(source) for label in Tag.at(tag).labels)

    def open(self, container: _Container, *titles: Block) -> None:
        """The titles are its first blocks, and label the rest."""
        self.around.append(container)
        self.add(*titles)
        container.labels = (*titles, *container.labels)

    def close(self, name: str) -> None:
        names = [container.name for container in self.around]
        if name in names:
            del self.around[len(names) - 1 - names[::-1].index(name) :]

    def paragraphs(self, *texts: str) -> list[Block]:
        return [Block("paragraph", text, render=self.plain) for text in texts if text]

    def row(self) -> None:
        """markdown-it drops the cells beyond the header's, which a `|` in inline code is enough to make."""
        written = escapedSplit(self.row_source.lstrip("> \t").rstrip().removeprefix("|"))
        cells = [*self.cells, *filter(None, map(str.strip, written[len(self.cells) :]))]
        self.add(Block("row", "\n".join(cells), render=self.row_text), labels="table")

    def row_text(self, cells: str) -> str:
        return CELL_BREAK.join(map(self.plain, cells.split("\n")))

    def text(self, source: str, indent: int) -> None:
        if _IMPORT.fullmatch(source):
            return
        if heading := _HEADING_TAG.match(source):
            self.kind, self.level = "heading", int(heading[1])
        attributes = " ".join(_ATTRIBUTE_LIST.findall(source))
        if self.kind == "heading":
            self.ids += _ID.findall(source) + re.findall(r"#([\w-]+)", attributes)
        named = [callout_name(name) for name in re.findall(r"\.([\w-]+)", attributes) if names_a_notice(name)]
        source = " ".join([_ATTRIBUTE_LIST.sub("", source), *named]).strip()
        is_prose = self.kind == "paragraph"
        if is_prose and (definition := _DEFINITION.search(source)):
            self.define(source[: definition.start()], indent)
        is_notice = is_prose and bool(named or _STANDS_OUT.fullmatch(source))
        tags = [*map(Tag.at, TAG.finditer(source))] if is_prose or "</" in source else []
        if is_prose and tags and source.startswith(tags[0].source):
            is_notice |= tags[0].is_notice or tags[0].name in ("b", "em", "strong", "img")
            self.open_in_text(tags[0], source)
        block = Block(self.kind, source, self.level, tuple(self.ids), render=self.plain)
        self.add(block, labels="li" if self.kind == "item" else "details", is_notice=is_notice)
        self.kind, self.level, self.ids = "paragraph", 0, []
        for tag in tags:
            if tag.closes and f"<{tag.name}" not in source[: source.index(tag.source)]:
                self.close(tag.name)

    def open_in_text(self, tag: Tag, source: str) -> None:
        """A tag that starts a paragraph may hold the paragraphs after it too."""
        if not (tag.closes or tag.is_empty or f"</{tag.name}" in source) and tag.name in self.closed_tags:
            labels = (*self.paragraphs(tag.shown), *tag.labels)
            self.around.append(_Container(tag.name, labels, is_notice=tag.is_notice))

    def define(self, term: str, indent: int) -> None:
        """A line that starts with a colon defines the term over it."""
        labels = self.paragraphs(term) or self.blocks[-1:]
        self.around.append(_Container("definition", tuple(labels), indent))

    def fence(self, info: str, code: str) -> None:
        """What follows the language is a title, as in "sh [Free]". MyST writes a callout as a fence."""
        if re.match(r"\{[\w-]+\}", info):
            self.callout(":::", info, -1)
            self.add(*code_lines(code))
            self.close(":::")
        else:
            title = _UNSEEN_FENCE_OPTION.sub("", re.sub(r"^[\w+#.-]*(?![\w=])", "", info)).strip()
            self.add(*code_lines(code, tuple(self.paragraphs(title))))

    def tags(self, tags: list[Tag]) -> None:
        for tag in tags:
            self.ids += _ID.findall(tag.source)
            if tag.closes:
                self.close(tag.name)
            elif heading := _HEADING_TAG.match(tag.source):
                self.kind, self.level = "heading", int(heading[1])
            elif tag.name == "Update":  # This is how Mintlify heads a release in a changelog.
                parts = (tag.properties.get(key) for key in ("label", "description"))
                self.add(Block("heading", " - ".join(filter(None, parts)), level=2))
            elif tag.name not in ("br", "hr"):
                self.component(tag)

    def component(self, tag: Tag) -> None:
        container = _Container(
            tag.name,
            tag.labels,
            is_struck_out=strikes_out(tag.name, tag.source),
            is_notice=tag.is_notice or tag.name == "img",
        )
        is_nested = any(each.name == tag.name for each in self.around)
        self.open(container, *self.paragraphs(tag.shown))
        if tag.is_component:
            self.add(*(rows := object_rows(tag.source)))
            container.labels += tuple(rows)
        matters = container.labels or container.is_notice or container.is_struck_out
        if not (matters or is_nested) or tag.name not in self.closed_tags or tag.source.endswith("/>"):
            self.around.pop()

    def shortcode(self, tag: re.Match[str]) -> None:
        name = tag["name"]
        if not tag["closing"]:
            self.open(
                _Container(name, is_notice=not _LAYOUT_CALLOUT.fullmatch(name)), *self.paragraphs(tag[0])
            )
        if tag["closing"] or name not in self.closed_tags:
            self.close(name)

    def callout(self, mark: str, rest: str, indent: int) -> None:
        """One that starts with `:::` or `///` ends so too. One of MkDocs holds what is indented."""
        is_fenced = mark[0] in ":/"
        if is_fenced and not rest:
            self.close(mark[:3])
            return
        head = _CALLOUT_HEAD.match(rest)
        assert head
        is_layout = _LAYOUT_CALLOUT.fullmatch(head["name"]) and not rest.startswith("{.")
        title = head["title"].strip('"[]| ')
        titles = self.paragraphs("" if is_layout else callout_name(head["name"]), title)
        labels = (FOLDED,) if (mark[0] == "?" or head["name"] == "details") and not title else ()
        # GitHub's `[!NOTE]` ends with the quote that it is in.
        indent = indent if mark[0] in "!?=" else -1
        self.open(_Container(mark[:3], labels, indent, is_notice=not is_layout), *titles)
        if mark == "[!" and not any(each.name == "blockquote" for each in self.around):
            self.around.pop()

    def leave_indented(self, token: Token) -> None:
        while self.around and token.map and self.indent(token) <= self.around[-1].indent:
            self.around.pop()

    def line_of(self, token: Token) -> str:
        return self.lines[token.map[0]] if token.map else ""

    def indent(self, token: Token) -> int:
        line = self.line_of(token)
        return len(line) - len(line.lstrip())
