"""A page once it is built: what the theme shows, its mirror, and what lint and the outputs need of it."""

from dataclasses import dataclass

from forkpoint.catalog.pages import Page
from forkpoint.site.feature import GeneratedPage
from forkpoint.site.guide import Guide, PublishedPage
from forkpoint.site.render.addresses import mirror_of, to_file, to_page
from forkpoint.site.render.contents import anchors_in, first_heading, page_of, parse_html
from forkpoint.site.render.fragments import heading, link, stack
from forkpoint.site.render.mirror import mirror
from forkpoint.site.render.page import PageFinisher
from forkpoint.site.sources import Source


@dataclass(frozen=True)
class BuiltPage:
    published: PublishedPage
    mirror: str
    assets: list[str] | None
    """None for a page that has nothing of ours on it."""
    contents: Page | None = None
    """Of an authored page."""


def authored(guide: Guide, source: Source, finisher: PageFinisher, html: str) -> BuiltPage:
    """`html` is what the engine gave, with the help of `finisher`."""
    url, tree = guide.addresses.urls[source.name], parse_html(finisher.outline)
    contents = page_of(finisher.reading, tree, source.file, source.text)
    if any(not guide.calls[call.name].inline for call in finisher.calls):
        contents.anchors |= anchors_in(parse_html(html))
    meta = source.meta
    title = meta.title or first_heading(tree) or source.title
    published = PublishedPage(source.name, url, title, meta.description, meta.keywords, html, False)
    text = ""
    if guide.site.mirrors:
        body = mirror(tree, finisher.reading.markdown, finisher.fragments, url, guide.addresses)
        notes = stack(*(feature.mirror_notes(guide, finisher.calls) for feature in guide.features))
        text = _mirror_file(guide, published, f"{body}\n\n{notes.md}")
    return BuiltPage(published, text, finisher.assets if finisher.calls else None, contents)


def generated(guide: Guide, page: GeneratedPage) -> BuiltPage:
    url, content = guide.addresses.urls[page.name], stack(heading(1, page.title), page.body)
    html = guide.addresses.in_page(content.html, url)
    published = PublishedPage(page.name, url, page.title, page.description, page.keywords, html, True)
    return BuiltPage(published, _mirror_file(guide, published, content.md), list(page.assets))


def _mirror_file(guide: Guide, page: PublishedPage, markdown: str) -> str:
    """It opens with its title, and then says where the other pages are."""
    anchor, _, rest = markdown.partition("\n\n")
    if not (anchor.startswith("<a id=") and rest.startswith("# ")):
        anchor, rest = "", markdown
    title, _, body = rest.partition("\n\n")
    if not title.startswith("# "):
        title, body = heading(1, page.title).md, rest
    index, web = link("llms.txt", to_file("llms.txt")), to_page(page.name).html
    on_the_web = f"<{web}>" if guide.site.url else f"[{web}]({web})"
    pointer = "> " + guide.say("site.mirror_pointer", index=index.md, page=on_the_web)
    text = "\n\n".join(filter(None, [title, pointer, anchor, body.strip("\n")]))
    return guide.addresses.in_file(text, mirror_of(page.url)) + "\n"
