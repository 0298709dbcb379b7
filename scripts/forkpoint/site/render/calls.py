"""Make a call, once for the whole site."""

from forkpoint.catalog.pages import Call
from forkpoint.site.guide import Guide
from forkpoint.site.render.fragments import Fragment


def run(guide: Guide, call: Call) -> Fragment:
    if call not in guide.built:
        guide.built[call] = guide.calls[call.name].build(guide, *call.arguments)
    return guide.built[call]
