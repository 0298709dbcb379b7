"""Check the calls in a page without making them, so that a fault in the data does not hide one here."""

from collections.abc import Callable, Iterator
from difflib import get_close_matches
from itertools import chain, repeat

from forkpoint.catalog.pages import Call
from forkpoint.catalog.problems import Place, Problem, unknown
from forkpoint.site.guide import Guide
from forkpoint.site.render.calls import parse_call
from forkpoint.site.render.extension import Markup, Written

_LIKELY_TYPO = 0.8
_FORM = (
    """Write a call like {{ fact("agent/name") }}, or put backticks around text that only looks like one."""
)


def call_problems(guide: Guide, markup: Markup, place_of: Callable[[str], Place]) -> Iterator[Problem]:
    """`place_of` takes the source of each call in turn."""
    for written in markup.calls.values():
        place = place_of(written.source)
        yield from (Problem(place, message) for message in _faults(guide, written))
    for url in markup.malformed:
        yield Problem(place_of(url), f"'{url}' is not a web address. Correct it.")
    # Braces may be another tool's, or a formula. Only one of our ids shows that a call was meant.
    for source in dict.fromkeys(markup.strangers):
        if call := parse_call(source):
            is_meant = any(argument in guide.catalog.known.ids["fact"] for argument in call.arguments)
            if is_meant or get_close_matches(call.name, guide.calls, cutoff=_LIKELY_TYPO):
                yield Problem(place_of(source), unknown("call", call.name, guide.calls), warning=not is_meant)


def _faults(guide: Guide, written: Written) -> Iterator[str]:
    if not (call := parse_call(written.source)):
        yield f"Cannot read '{written.source}'. {_FORM}"
        return
    if written.within == "heading":
        yield "A call in a heading would change its anchor. Move it into the text."
    elif not guide.calls[call.name].inline and not written.stands_alone:
        yield f"{call.name}() makes a block. Put a blank line before and after it."
    yield from argument_faults(guide, call)


def argument_faults(guide: Guide, call: Call) -> Iterator[str]:
    signature = guide.calls[call.name]
    kinds, given = signature.kinds, len(call.arguments)
    if given < len(kinds) - signature.optional or (given > len(kinds) and not signature.repeats):
        yield f"Wrong number of arguments. Write {call.name}({', '.join(f'<{kind}>' for kind in kinds)})."
        return
    for argument, kind in zip(call.arguments, chain(kinds, repeat("".join(kinds[-1:]))), strict=False):
        if argument not in guide.names.get(kind, (argument,)):
            yield unknown(kind, argument, guide.names[kind])
    if signature.needs and not guide.catalog.has(signature.needs):
        yield f"{call.name}() shows {signature.needs.path}, and there is none. Write it, or remove the call."
    if signature.fault and (fault := signature.fault(guide, *call.arguments)):
        yield fault
