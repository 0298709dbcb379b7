"""The glossary, and a term as prose links it."""

from collections.abc import Sequence

from forkpoint.catalog.models.glossary import TERMS
from forkpoint.catalog.pages import Call
from forkpoint.features.glossary.finder import TermFinder
from forkpoint.site.citations import by_agent
from forkpoint.site.feature import FindMentions, Mention
from forkpoint.site.guide import Guide
from forkpoint.site.render.addresses import to_page
from forkpoint.site.render.filters import jumps
from forkpoint.site.render.fragments import (
    Fragment,
    bullets,
    fields,
    heading,
    inline,
    labelled,
    link,
    paragraph,
    plain,
    stack,
)


def glossary(guide: Guide) -> Fragment:
    terms = dict(sorted(guide.catalog[TERMS].items(), key=lambda item: item[1].name.casefold()))
    blocks = [jumps(guide.say("glossary.terms"), {name: entry.name for name, entry in terms.items()})]
    for name, entry in terms.items():
        related = [link(terms[other].name, to_page(_home(guide), other)) for other in entry.see]
        blocks += [
            heading(2, entry.name, id=name, class_="fp-entry"),
            paragraph(entry.definition),
            fields(
                {
                    guide.say("glossary.why"): entry.why,
                    guide.say("glossary.how"): entry.how,
                    guide.say("glossary.for_you"): entry.for_you,
                }
            ),
            by_agent(guide, *entry.facts),
            paragraph(labelled(guide.say("glossary.see"), inline(*related, between=", "))),
        ]
    return stack(*blocks)


def term(guide: Guide, term_id: str, words: str | None = None) -> Fragment:
    """A link whose title is the definition. The theme's script turns that into a tooltip."""
    entry = guide.catalog[TERMS][term_id]
    address = to_page(_home(guide), term_id)
    return link(words or entry.name, address, class_="fp-term", title=plain(entry.definition))


def _home(guide: Guide) -> str:
    home = guide.home("glossary")
    assert home, "lint refuses term() without it"
    return home


def lacks_glossary(guide: Guide, *_: str) -> str | None:
    if guide.home("glossary"):
        return None
    return "term() links to the glossary, and no page shows it. Put {{ glossary() }} on a page."


def mentions(guide: Guide, page: str) -> FindMentions | None:
    """Terms are linked on every page but the glossary's own."""
    if guide.home("glossary") in (None, page):
        return None
    finder = guide.once(_finder)
    return lambda prose: (Mention(*match.span(), "term", name) for name, match in finder.find(prose))


def _finder(guide: Guide) -> TermFinder:
    return TermFinder(guide.catalog[TERMS])


def definitions(guide: Guide, calls: Sequence[Call]) -> Fragment | None:
    """What the web page's tooltips say."""
    names = dict.fromkeys(call.arguments[0] for call in calls if call.name == "term")
    if not names:
        return None
    entries = (guide.catalog[TERMS][name] for name in names)
    listed = bullets(labelled(entry.name, entry.definition) for entry in entries)
    return stack(heading(2, guide.say("glossary.on_this_page")), listed)
