"""Render a page's source as portable Markdown, for agents: no HTML, no calls and no extension syntax."""

import posixpath
import re

from forkpoint.catalog.markup.blocks import OPENER, Block, fence_parts
from forkpoint.catalog.markup.spans import Span
from forkpoint.catalog.pages import Call, Page, parse_call
from forkpoint.site.guide import Guide
from forkpoint.site.render.addresses import resolve, to_file, to_page
from forkpoint.site.render.calls import run
from forkpoint.site.render.fragments import in_cell, stack

_ALERTS = {
    "tip": "TIP",
    "hint": "TIP",
    "important": "IMPORTANT",
    "warning": "WARNING",
    "danger": "CAUTION",
    "caution": "CAUTION",
}
_LANGUAGE = re.compile(r"\s*(?:\{\s*\.)?([\w#+-]+)(?![\w=])")
_TITLE = re.compile(r'title="([^"]*)"')
_TABLE_RULE = re.compile(r"^[ >]*\|? *:?-+:? *\|", re.MULTILINE)


def mirror(guide: Guide, name: str, page: Page, calls: list[Call]) -> str:
    lines = []
    for block, parts in page.body:
        if block.kind != "comment":
            text = _converted(guide, name, block, parts)
            lines.append(_unnested(block, text) if block.within else text)
    notes = stack(*(feature.mirror_notes(guide, calls) for feature in guide.features))
    return "\n\n".join(filter(None, ["\n".join(lines).strip("\n"), notes.md]))


def _converted(guide: Guide, name: str, block: Block, parts: list[Span]) -> str:
    if block.kind == "fence":
        return _plain_fence(block.text)
    if block.kind == "opener":
        return _label(block.text)
    if len(parts) < 2:
        return block.text
    converted = []
    for kind, text in parts:
        if kind == "call":
            md = run(guide, parse_call(text)).md
            indent = block.text[: len(block.text) - len(block.text.lstrip(" >"))]
            converted.append(
                in_cell(md) if _TABLE_RULE.search(block.text) else md.replace("\n", f"\n{indent}")
            )
        elif kind == "target":
            converted.append(_absolute(name, text))
        elif kind == "tag":
            converted.append(" " if text.startswith("<br") else "")
        elif kind != "attributes":
            converted.append(text)
    return "".join(converted).rstrip(" ")


def _absolute(name: str, url: str) -> str:
    if not (target := resolve(url.strip("<>"), posixpath.dirname(name))):
        return url
    path, anchor = target
    return (to_page(path or name, anchor) if not path or path.endswith(".md") else to_file(path)).md


def _plain_fence(source: str) -> str:
    """Keeps the language and the title, and drops options such as line numbers."""
    opening, _, rest = source.partition("\n")
    before, fence, options = fence_parts(opening)
    language, title = _LANGUAGE.match(options), _TITLE.search(options)
    caption = f"{before}**{title[1]}**\n{before.rstrip()}\n" if title else ""
    return f"{caption}{before}{fence}{language[1] if language else ''}\n{rest}"


def _label(source: str) -> str:
    """A tab becomes a labelled section, and a callout a GitHub alert."""
    opener = OPENER.match(source)
    assert opener
    indent, kind, label = opener[1], opener["type"], opener["label"]
    if not kind:
        return f"{indent}**{label}**"
    return f"{indent}> [!{_ALERTS.get(kind.lower(), 'NOTE')}]" + (f"\n{indent}> **{label}**" if label else "")


def _unnested(block: Block, text: str) -> str:
    for container in reversed(block.within):
        start, quote = container.indent, "> " if container.is_callout else ""
        lines = (f"{line[:start]:{start}}{quote}{line[start + 4 :]}" for line in text.split("\n"))
        text = "\n".join(line if line.strip("> ") else line.rstrip() for line in lines)
    return text
