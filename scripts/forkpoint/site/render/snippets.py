"""Take a page's code blocks from what the engine rendered, each with its line and its surroundings."""

from collections.abc import Iterator

from forkpoint.catalog.pages import Snippet
from forkpoint.site.render.calls import parse_call
from forkpoint.site.render.contents import Element, tabs_of
from forkpoint.site.render.extension import Reading
from forkpoint.site.render.lines import line_of, without_marks


def snippets_of(reading: Reading, tree: Element, source: str) -> Iterator[Snippet]:
    """`tree` is the reading's HTML, parsed. Code from another file gets the line of the block before it."""
    lines = [line.strip(" >\t") for line in source.split("\n")]
    searched = 0
    for element in tree.iter("pre", "fp-call"):
        if element.tag == "pre":
            code = _text(element).strip("\n")
            first = code.partition("\n")[0].strip(" >\t")
            found = next((number for number in range(searched, len(lines)) if lines[number] == first), None)
            searched = searched if found is None else found + code.count("\n") + 1
            line = max(searched, 1) if found is None else found + 1
            yield Snippet(code, line, _lead_in(element), _tabs(element))
        elif written := reading.calls.get(int(element.get("number", ""))):
            call = parse_call(without_marks(written.source))
            if call and call.name == "include" and call.arguments:
                line = line_of(written.source, source)
                yield Snippet("", line, _lead_in(element), _tabs(element), call.arguments[0])


def _text(element: Element) -> str:
    return without_marks(str(element.xpath("string()")))


def _lead_in(element: Element) -> str:
    for block in (element, *element.iterancestors()):
        if (before := block.getprevious()) is not None:
            return _text(before)
    return ""


def _tabs(element: Element) -> tuple[str, ...]:
    around = list(element.iterancestors())
    tab_sets = (block for block in around if "tabbed-set" in block.get("class", "").split())
    return tuple(_text(label) for tab_set in tab_sets for label, body in tabs_of(tab_set) if body in around)
