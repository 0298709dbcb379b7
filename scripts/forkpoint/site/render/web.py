"""Prepare a page for the engine, and put the generated HTML into what the engine makes of it.

Generated HTML never passes through the engine's Markdown: the staged page holds a token in its place.
That keeps data text out of reach of Markdown syntax, spares the engine work, and makes both engines agree.
"""

import json
import re
from dataclasses import dataclass, field

from forkpoint.catalog.pages import Call, Page, parse_call
from forkpoint.site.guide import Guide
from forkpoint.site.render.addresses import ROOT, folder_of, path_to_root
from forkpoint.site.render.calls import run
from forkpoint.site.render.fragments import plain

_OPEN, _CLOSE = "\ufdd1", "\ufdd2"
_INLINE = re.compile(rf"{_OPEN}(\d+){_CLOSE}")
_BLOCK = re.compile(rf"<p>{_OPEN}(\d+)b{_CLOSE}.*?</p>|{_OPEN}(\d+)b{_CLOSE}(?:<a id=[^>]*></a>)*")
_XHTML_SLASH = re.compile(r"(<(?:br|hr|img|input)\b[^<>]*) />")
_ID = re.compile(r' id="([^"]*)"(?=[^<>]*>)')


def anchors_in(html: str) -> list[str]:
    return _ID.findall(html)


@dataclass
class WebPage:
    markdown: str = ""
    inserts: list[str] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    assets: list[str] = field(default_factory=list)

    def inline_token(self, html: str) -> str:
        self.inserts.append(html)
        return f"{_OPEN}{len(self.inserts) - 1}{_CLOSE}"

    def block_token(self, html: str) -> str:
        """Names the block's anchors too, so that the engine accepts links to them."""
        self.inserts.append(html)
        anchors = "".join(f'<a id="{anchor}"></a>' for anchor in anchors_in(html))
        return f"{_OPEN}{len(self.inserts) - 1}b{_CLOSE}{anchors}"

    def complete(self, html: str, name: str) -> str:
        """The engine's HTML with the tokens replaced."""
        # A wide table scrolls within the page, which a keyboard can do only if it can reach the table.
        html = html.replace("<table>", '<table tabindex="0">')
        if " />" in html:
            html = _XHTML_SLASH.sub(r"\1>", html)
        if f"b{_CLOSE}" in html:
            html = _BLOCK.sub(lambda token: self.inserts[int(token[1] or token[2])], html)
        return _INLINE.sub(lambda token: self.inserts[int(token[1])], html).replace(ROOT, path_to_root(name))


def authored(guide: Guide, name: str, page: Page) -> WebPage:
    web = WebPage(calls=[call for call, _ in page.calls])
    finders = [find for feature in guide.features if (find := feature.mentions(guide, name))]
    made = {(call.name, *call.arguments[:1]) for call in web.calls}

    def with_terms(prose: str) -> str:
        """Only a term's first mention on a page is linked."""
        parts, position = [], 0
        for found in (mention for find in finders for mention in find(prose)):
            if (found.call, found.id) not in made:
                made.add((found.call, found.id))
                web.calls.append(
                    Call(found.call, (found.id, " ".join(prose[found.start : found.end].split())))
                )
                parts += [prose[position : found.start], web.inline_token(run(guide, web.calls[-1]).html)]
                position = found.end
        return "".join(parts) + prose[position:]

    def token(source: str) -> str:
        call = parse_call(source)
        return (web.inline_token if guide.calls[call.name].inline else web.block_token)(run(guide, call).html)

    lines = [
        "".join(
            token(text) if kind == "call" else with_terms(text) if kind == "prose" else text
            for kind, text in parts
        )
        if block.kind == "prose"
        else block.text
        for block, parts in page.body
    ]
    web.assets = assets = sorted({asset for call, _ in page.calls for asset in guide.calls[call.name].assets})
    head = page.head + _theme_data(guide, name, page.title, page.meta.description, assets)
    web.markdown = f"---\n{head}---\n" + "\n".join(lines)
    return web


def generated(guide: Guide, name: str, title: str, description: str, html: str, assets: list[str]) -> WebPage:
    web = WebPage()
    web.markdown = (
        f"---\n{_theme_data(guide, name, title, description, assets)}---\n{web.block_token(html)}\n"
    )
    return web


def _theme_data(guide: Guide, name: str, title: str, description: str | None, assets: list[str]) -> str:
    """A line of front matter with what the theme's templates read."""
    data = {"title": plain(title), "description": plain(description or ""), "assets": assets}
    if name in guide.pages:
        data["agents"] = guide.pages[name].meta.agents
    parent = f"{name.partition('/')[0]}/index.md"
    if parent != name and parent in guide.catalog.pages:
        data |= {"parent": folder_of(parent), "parent_title": plain(guide.catalog.pages[parent].title)}
    return f"forkpoint: {json.dumps(data, ensure_ascii=False)}\n"
