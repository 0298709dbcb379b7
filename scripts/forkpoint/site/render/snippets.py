"""Take a page's code blocks from what the engine rendered, each with its line and its surroundings."""

from collections.abc import Iterator

from forkpoint.catalog.pages import Snippet
from forkpoint.site.render.calls import parse_call
from forkpoint.site.render.contents import Element, tabs_of
from forkpoint.site.render.extension import Markup
from forkpoint.site.render.lines import Lines
from forkpoint.site.render.mirror.code import code_of, is_line_numbers


def snippets_of(markup: Markup, tree: Element, source: str) -> Iterator[Snippet]:
    """`tree` is the markup's HTML, parsed. Code from another file gets the line of the block before it."""
    lines = [line.strip(" >\t") for line in source.split("\n")]
    searched, call_lines = 0, Lines(source)
    for element in tree.iter("pre", "fp-call"):
        if is_line_numbers(element):
            continue
        if element.tag == "pre":
            code = code_of(element)
            first = code.partition("\n")[0].strip(" >\t")
            found = next((number for number in range(searched, len(lines)) if lines[number] == first), None)
            searched = searched if found is None else found + code.count("\n") + 1
            line = max(searched, 1) if found is None else found + 1
            yield Snippet(code, line, _lead_in(element), _tabs(element))
        elif written := markup.calls.get(int(element.get("number", ""))):
            call = parse_call(written.source)
            if call and call.name == "include" and call.arguments:
                line = call_lines.take(written.source)
                yield Snippet("", line, _lead_in(element), _tabs(element), call.arguments[0])


def _text(element: Element) -> str:
    return str(element.xpath("string()"))


def _lead_in(element: Element) -> str:
    for block in (element, *element.iterancestors()):
        if (before := block.getprevious()) is not None and before.get("class") != "linenos":
            return _text(before)
    return ""


def _tabs(element: Element) -> tuple[str, ...]:
    around = list(element.iterancestors())
    tab_sets = (block for block in around if "tabbed-set" in block.get("class", "").split())
    return tuple(_text(label) for tab_set in tab_sets for label, body in tabs_of(tab_set) if body in around)
