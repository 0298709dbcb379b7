"""Build content once and get it in both HTML and Markdown, with data text escaped for each.

A plain `str` is always data text: backticks mark code, and nothing else in it is markup.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from html import escape
from typing import NamedTuple


class Fragment(NamedTuple):
    html: str
    md: str


Content = Fragment | str | None
NOTHING = Fragment("", "")

_COLON = "<i hidden data-markdown-ignore>:</i>"
"""A theme's search shows a block's text without its layout, where a label needs this to stand apart."""
_CODE = re.compile(r"(?<!`)`([^`]+)`(?!`)")
# Escape only what would act as markup, so that an agent reading the mirror sees the text as written.
_MARKUP = re.compile(
    r"[\\`*~<]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)|(?<=\])[(\[]|\[(?=\^)|(?<= )#(?=#*$)"
    r"|^(?:[>\[]|#(?=#*(?: |$))|[-+=](?=[-= ]|$))"
)
_MAY_BE_MARKUP = re.compile(r"[\\`*~<_&\[\]#]|^[>+=\d-]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?= |$)")
_ESCAPE_OR_BRACKET = re.compile(r"\\.|`[^`]*`|([\[\]])")


@lru_cache(maxsize=4096)
def text(words: str) -> Fragment:
    html, md = [], []
    for position, part in enumerate(_CODE.split(words)):
        html.append(f"<code>{escape(part, False)}</code>" if position % 2 else escape(part, False))
        md.append(f"`{part}`" if position % 2 else markdown_text(part))
    return Fragment("".join(html), "".join(md))


def markdown_text(words: str) -> str:
    """Words that stay words in Markdown."""
    if not _MAY_BE_MARKUP.search(words):
        return words
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", words))


def anchor(name: str | None) -> str:
    """Markdown has no syntax for a place that a link can lead to, and takes this from HTML."""
    return f'<a id="{escape(name)}"></a>' if name else ""


def plain(words: str) -> str:
    """Data text for a place that cannot show code, such as an attribute."""
    return _CODE.sub(r"\1", words)


def literal(words: str) -> Fragment:
    """Text within a code block, where a backtick is only a backtick."""
    return Fragment(escape(words, False), words)


def fragment(content: Content) -> Fragment:
    return text(content) if isinstance(content, str) else content or NOTHING


def web_only(content: Content) -> Fragment:
    """Controls and decoration. What they say must be elsewhere in the mirror, or mean nothing there."""
    return Fragment(fragment(content).html, "")


def mirror_only(content: Content) -> Fragment:
    return Fragment("", fragment(content).md)


def inline(*parts: Content, between: str = " ") -> Fragment:
    fragments = [fragment(part) for part in parts]
    return Fragment(
        between.join(p.html for p in fragments if p.html), between.join(p.md for p in fragments if p.md)
    )


def stack(*blocks: Fragment | None) -> Fragment:
    fragments = [block for block in blocks if block]
    return Fragment(
        "\n".join(p.html for p in fragments if p.html), "\n\n".join(p.md for p in fragments if p.md)
    )


def start_tag(name: str, /, **attributes: str | None) -> str:
    """`class_` becomes `class` and `data_agent` becomes `data-agent`. None leaves an attribute out."""
    given = (
        (key.rstrip("_").replace("_", "-"), value) for key, value in attributes.items() if value is not None
    )
    return "<" + name + "".join(f' {key}="{escape(value)}"' for key, value in given) + ">"


def tag(name: str, content: Content, /, **attributes: str | None) -> Fragment:
    """An HTML element that leaves no trace in the mirror."""
    html, md = fragment(content)
    return Fragment(f"{start_tag(name, **attributes) if attributes else f'<{name}>'}{html}</{name}>", md)


def box(class_: str, /, *blocks: Fragment | None, **attributes: str | None) -> Fragment:
    return stack(_anchored(attributes), tag("div", stack(*blocks), class_=class_, **attributes))


def _anchored(attributes: dict[str, str | None]) -> Fragment:
    """Gives the mirror the id that an element has on the web."""
    return Fragment("", anchor(attributes.get("id")))


def paragraph(*parts: Content, **attributes: str | None) -> Fragment:
    content = inline(*parts)
    return stack(_anchored(attributes), tag("p", content, **attributes)) if content.html else content


def strong(*parts: Content) -> Fragment:
    html, md = inline(*parts)
    return Fragment(f"<strong>{html}</strong>", f"**{md}**")


def labelled(label: str, *parts: Content) -> Fragment:
    """`Label: content` within a line, or nothing if there is no content."""
    content = inline(*parts)
    return inline(strong(f"{label}:"), content) if content.html else NOTHING


def heading(level: int, content: Content, /, **attributes: str | None) -> Fragment:
    html, md = tag(f"h{level}", content, **attributes)
    return stack(_anchored(attributes), Fragment(html, f"{'#' * level} {md}"))


def link(label: Content, address: Fragment, /, **attributes: str | None) -> Fragment:
    """`address` comes from the `addresses` module."""
    html, md = tag("a", label, href=address.html, **attributes)
    return Fragment(html, markdown_link(md, address.md))


def markdown_link(label: str, url: str) -> str:
    """`label` is Markdown already."""
    label = _ESCAPE_OR_BRACKET.sub(lambda match: f"\\{match[1]}" if match[1] else match[0], label)
    return f"[{label}]({url})"


def bullets(items: Iterable[Content], /, *, ordered: bool = False, **attributes: str | None) -> Fragment:
    fragments = [fragment(item) for item in items]
    if not fragments:
        return NOTHING
    html = start_tag("ol" if ordered else "ul", **attributes) + "\n".join(
        f"<li>{p.html}</li>" for p in fragments
    )
    markers = (f"{number}. " if ordered else "- " for number in range(1, len(fragments) + 1))
    md = "\n".join(
        m + re.sub(r"\n(?=.)", "\n" + " " * len(m), p.md) for m, p in zip(markers, fragments, strict=True)
    )
    return Fragment(html + ("</ol>" if ordered else "</ul>"), md)


def fields(values: dict[str, Content], /, class_: str = "fp-fields") -> Fragment:
    """Labelled values. Empty ones are left out."""
    given = {label: fragment(value) for label, value in values.items() if fragment(value).html}
    rows = "".join(
        f"<div><dt>{text(label).html}{_COLON}</dt> <dd>{value.html}</dd></div>\n"
        for label, value in given.items()
    )
    listed = bullets(labelled(label, value) for label, value in given.items())
    return Fragment(f'<dl class="{class_}">{rows}</dl>', listed.md) if given else NOTHING


def code_span(source: str) -> Fragment:
    """Code within a line, which may itself hold backticks."""
    fence = _fence(source, 1)
    md = f"`{source}`" if fence == "`" else f"{fence} {source} {fence}"
    return Fragment(tag("code", literal(source)).html, md)


def code(source: str, language: str = "text") -> Fragment:
    """Something to paste. `copy.js` gives it a button."""
    shown = box("fp-paste", tag("pre", tag("code", literal(source))))
    return Fragment(shown.html, fenced(source, language))


def fenced(source: str, language: str) -> str:
    fence = _fence(source, 3)
    return f"{fence}{language}\n{source}\n{fence}"


def _fence(source: str, at_least: int) -> str:
    return "`" * max([at_least, *(len(run) + 1 for run in re.findall("`+", source))])


def in_cell(md: str) -> str:
    """GitHub's tables need a pipe escaped even within code."""
    return md.replace("|", "\\|")


def table(
    head: list[str], rows: Iterable[list[Content]], /, agents: Sequence[str | None] | None = None
) -> Fragment:
    """The first cell names its row. `agents` makes it a grid, and gives the agent of each later column.

    On a phone, a grid keeps only the reader's agent, and any other table becomes a card for each row.
    """
    owners = [None, *agents] if agents else [None] * len(head)
    labels = [None if agents else plain(name) for name in head]
    cells = [[fragment(cell) for cell in row] for row in rows]
    top = " ".join(
        tag("th", name, scope="col", data_agent_column=agent).html
        for name, agent in zip(head, owners, strict=True)
    )
    body = "".join(
        f'<tr><th scope="row">{row[0].html}{_COLON}</th> '
        + " ".join(
            tag("td", row[n], data_label=labels[n], data_agent_column=owners[n]).html
            for n in range(1, len(head))
        )
        + "</tr>\n"
        for row in cells
    )
    lines = [
        [text(name).md for name in head],
        ["---"] * len(head),
        *([cell.md for cell in row] for row in cells),
    ]
    content = f"<thead data-search-exclude><tr>{top}</tr></thead><tbody>{body}</tbody>"
    return Fragment(
        f'<table class="{"fp-grid" if agents else "fp-table"}">{content}</table>',
        "\n".join(f"| {' | '.join(map(in_cell, line))} |" for line in lines),
    )
