"""Check the calls in pages without running them, so that a fault in the data does not hide one here."""

import posixpath
from collections.abc import Collection, Iterator, Mapping
from itertools import chain, repeat

from forkpoint.catalog.pages import Call, parse_call
from forkpoint.catalog.problems import Place, Problem, unknown
from forkpoint.site.guide import Guide

_FORM = (
    """Write a call like {{ fact("agent/name") }}, or put backticks around text that only looks like one."""
)


def call_problems(guide: Guide) -> Iterator[Problem]:
    ids = guide.catalog.known.ids
    names = {"experiment": (), "file": guide.files, "folder": set(map(posixpath.dirname, ids["page"])), **ids}
    for page in guide.catalog.pages.values():
        for call, line in page.calls:
            for message in _faults(guide, call, names):
                yield Problem(Place(page.file, line), message)
        for block, parts in page.body if page.calls else ():
            for call in (parse_call(text) for kind, text in parts if kind == "call"):
                place = Place(page.file, block.line)
                if block.kind == "heading":
                    yield Problem(
                        place, "A call in a heading would change its anchor. Move it into the text."
                    )
                elif (
                    call.name in guide.calls
                    and not guide.calls[call.name].inline
                    and not _stands_alone(block.text)
                ):
                    yield Problem(
                        place, f"{call.name}() makes a block. Put a blank line before and after it."
                    )


def _stands_alone(paragraph: str) -> bool:
    return bool(parse_call(paragraph.strip("> ")).name)


def _faults(guide: Guide, call: Call, names: Mapping[str, Collection[str]]) -> Iterator[str]:
    if not call.name:
        yield f"Cannot read '{call.arguments[0]}'. {_FORM}"
        return
    if not (signature := guide.calls.get(call.name)):
        yield unknown("call", call.name, guide.calls)
        return
    kinds, given = signature.kinds, len(call.arguments)
    if given < len(kinds) - signature.optional or (given > len(kinds) and not signature.repeats):
        yield f"Wrong number of arguments. Write {call.name}({', '.join(f'<{kind}>' for kind in kinds)})."
        return
    for argument, kind in zip(call.arguments, chain(kinds, repeat("".join(kinds[-1:]))), strict=False):
        if argument not in names.get(kind, (argument,)):
            yield unknown(kind, argument, names[kind])
    if signature.needs and not guide.catalog.has(signature.needs):
        yield f"{call.name}() shows {signature.needs.path}, and there is none. Write it, or remove the call."
    if signature.fault and (fault := signature.fault(guide, *call.arguments)):
        yield fault
