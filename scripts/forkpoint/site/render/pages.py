"""Make a `BuiltPage` of what the engine rendered or a feature generated, and cut it down to what is shown."""

from collections.abc import Mapping
from dataclasses import replace

from lxml import etree

from forkpoint.catalog.pages import Call, PageContents
from forkpoint.catalog.problems import ForkpointError, Place, Problem
from forkpoint.site.docs_folder import AuthoredPage
from forkpoint.site.feature import GeneratedPage
from forkpoint.site.guide import BuiltPage, Guide
from forkpoint.site.render.addresses import mirror_of, to_file, to_page
from forkpoint.site.render.calls import parse_call
from forkpoint.site.render.contents import Element, anchors_in, links_of, parse_html, title_of
from forkpoint.site.render.finisher import PageFinisher
from forkpoint.site.render.fragments import Fragment, heading, link, stack
from forkpoint.site.render.lines import Lines
from forkpoint.site.render.mirror import mirror
from forkpoint.site.render.shown import FinishedPage, without_hidden
from forkpoint.site.render.snippets import snippets_of

TOO_DEEP = "The Markdown is nested too deeply. Flatten it."


def authored(
    guide: Guide,
    source: AuthoredPage,
    finisher: PageFinisher,
    html: str,
    *,
    is_published: bool,
    with_mirror: bool,
) -> BuiltPage:
    """`html` is what the engine gave, with the help of `finisher`."""
    tree, meta = parse_html(finisher.outline), source.meta
    markup, contents = finisher.markup, _contents(guide, source, finisher, tree, html)
    # A build reads these only for a house rule, and a site without one should not pay for them.
    if not is_published or guide.docs.settings.has_rule("links"):
        contents.links = links_of(markup, Lines(source.text))
    if not is_published or guide.docs.settings.has_rule("releases"):
        contents.prose = " | ".join(text for kind, text in markup.runs if kind == "prose")
        contents.labels = " | ".join(text for kind, text in markup.runs if kind in ("label", "heading"))
    if not is_published:
        contents.snippets = list(snippets_of(markup, tree, source.text))
    shown = without_hidden(tree)
    page = BuiltPage(
        source.name,
        guide.addresses.urls[source.name],
        meta.title or title_of(shown) or source.title_in_engine,
        meta.description,
        meta.keywords,
        html,
        finisher.outline,
        finisher.calls,
        finisher.assets,
        contents,
        edition=guide.docs.edition,
    )
    mirror = _mirror_of_tree(guide, page, shown, markup.markdown, finisher.fragments) if with_mirror else ""
    return replace(page, mirror=mirror)


def later_mirror(guide: Guide, page: BuiltPage, finisher: PageFinisher) -> str:
    """For an authored page that was made without one."""
    tree = without_hidden(parse_html(page.outline))
    return _mirror_of_tree(guide, page, tree, finisher.markup.markdown, finisher.fragments)


def generated(guide: Guide, page: GeneratedPage) -> BuiltPage:
    url, content = guide.addresses.urls[page.name], page.content
    html, assets = guide.addresses.in_page(content.html, url), list(page.assets)
    built = BuiltPage(page.name, url, page.title, page.description, page.keywords, html, html, {}, assets)
    return replace(built, mirror=_mirror_file(guide, built, content.md), edition=guide.docs.edition)


def as_shown(guide: Guide, page: BuiltPage, finished: FinishedPage) -> BuiltPage:
    """Without what the finished page hides. It is the same object if that hides nothing."""
    tree, content = parse_html(page.outline), parse_html(page.html)
    if not finished.cut_to_shown(tree, lambda number: guide.make(page.calls[number]).html):
        return page
    finished.cut_to_shown(content, str)
    numbers = [int(call.get("number", "")) for call in tree.iter("fp-call")]
    page = replace(
        page,
        title=page.title if finished.says(page.title) else finished.title or guide.site.name,
        description=page.description if finished.says(page.description or "") else None,
        keywords=[],
        html=etree.tostring(content, encoding="unicode", method="html"),
        calls={number: page.calls[number] for number in numbers},
    )
    fragments = {number: guide.make(call) for number, call in page.calls.items()}
    markdown = page.contents.source if page.contents else ""
    return replace(page, mirror=_mirror_of_tree(guide, page, tree, markdown, fragments))


def _contents(
    guide: Guide, source: AuthoredPage, finisher: PageFinisher, tree: Element, html: str
) -> PageContents:
    markup, lines = finisher.markup, Lines(source.text)
    calls: list[tuple[Call, int]] = [
        (call, lines.take(written.source))
        for written in markup.calls.values()
        if (call := parse_call(written.source))
    ]
    anchors: set[str] | None = anchors_in(tree)
    if any(not guide.calls[call.name].inline for call, _ in calls):
        anchors = anchors_in(parse_html(html)) if finisher.makes_calls else None
    return PageContents(
        source.name,
        source.file,
        source.text,
        source.meta.agents,
        sorted(calls, key=lambda found: found[1]),
        anchors,
        problems=finisher.problems,
    )


def _mirror_of_tree(
    guide: Guide, page: BuiltPage, tree: Element, markdown: str, fragments: Mapping[int, Fragment]
) -> str:
    try:
        body = mirror(tree, markdown, fragments, page.url, guide.addresses)
    except RecursionError:
        place = Place(page.contents.file if page.contents else page.name)
        raise ForkpointError(str(Problem(place, TOO_DEEP))) from None
    notes = stack(*(feature.mirror_notes(guide, list(page.calls.values())) for feature in guide.features))
    return _mirror_file(guide, page, f"{body}\n\n{notes.md}")


def _mirror_file(guide: Guide, page: BuiltPage, markdown: str) -> str:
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
