"""The index of experiments, and each experiment's own page, from the recorded results."""

from collections.abc import Iterator
from itertools import groupby

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.outcomes import history, is_of_another_script
from forkpoint.site.citations import reference
from forkpoint.site.feature import GeneratedPage
from forkpoint.site.guide import Guide
from forkpoint.site.overflow import LINK, ROOM, LongList, Overflow, fit, overflow_link, overflow_page
from forkpoint.site.render.addresses import experiment_page, to_page
from forkpoint.site.render.fragments import (
    Fragment,
    anchor,
    bullets,
    code,
    heading,
    inline,
    labelled,
    link,
    paragraph,
    stack,
    strong,
    tag,
)
from forkpoint.site.standing_words import releases_behind

ASSETS = ("experiments.css",)


def experiments(guide: Guide) -> Fragment:
    """Each question with its answers. If there is no room for those, the questions that lead to them."""
    names = guide.catalog.experiments
    answered = stack(
        *(
            stack(heading(2, _question(guide, name), id=name, class_="fp-question"), experiment(guide, name))
            for name in names
        )
    )
    if len(answered.md) + LINK * answered.md.count("](") <= ROOM:
        return answered
    questions = _list(guide.catalog)
    more = (overflow_link(each.page, _title(guide, each), each.items) for each in questions.overflows)
    return stack(_questions(guide, questions.start), *more)


def _question(guide: Guide, name: str) -> Fragment:
    return link(guide.catalog.experiments[name].question, to_page(experiment_page(name)))


def _questions(guide: Guide, names: list[str]) -> Fragment:
    def item(name: str) -> Fragment:
        agents = guide.agent_names(guide.catalog.experiments[name].agents)
        target = Fragment(tag("span", None, id=name).html, anchor(name))
        return inline(inline(target, _question(guide, name), between=""), tag("small", agents))

    return bullets(map(item, names), class_="fp-questions fp-bare")


def _list(catalog: Catalog) -> LongList[str]:
    def size(name: str) -> int:
        about = catalog.experiments[name]
        return len(about.question) + len(", ".join(about.agents)) + 2 * len(name) + LINK

    return fit({"experiments/questions": list(catalog.experiments)}, size)[0]


def _title(guide: Guide, overflow: Overflow[str]) -> str:
    return guide.say("experiments.more", number=overflow.number)


def experiment(guide: Guide, name: str) -> Fragment:
    """The newest answer for each agent."""
    about, answers = guide.catalog.experiments[name], []
    for agent in about.agents:
        if runs := history(guide.catalog.results, name, agent):
            release, result = runs[-1]
            age = releases_behind(guide.standings, agent, release)
            when = link(f"{release}, {result.date.date()}, {age}", to_page(experiment_page(name)))
            aside = tag("small", inline("(", when, ")", between=""), data_search_exclude="")
            is_edited = is_of_another_script(guide.catalog, name, result)
            edited = guide.say("experiments.edited") if is_edited else None
            answer = inline(about.answer(result.outcome), aside, edited)
        else:
            answer = inline(guide.say("experiments.not_run"))
        answers.append(labelled(guide.agent_name(agent), answer))
    return bullets(answers)


def experiment_body(guide: Guide, name: str) -> Fragment:
    about = guide.catalog.experiments[name]
    citing = [
        reference(guide, fact_id)
        for fact_id, fact in guide.catalog.facts.items()
        if any(cited.name == name for cited in fact.current.experiments)
    ]
    return stack(
        tag("div", experiment(guide, name), class_="fp-lead"),
        heading(2, guide.say("experiments.by_release")),
        *(stack(heading(3, guide.agent_name(agent)), _strip(guide, name, agent)) for agent in about.agents),
        heading(2, guide.say("experiments.by_hand")),
        bullets(about.protocol, ordered=True),
        heading(2, guide.say("experiments.by_command")),
        code(f"forkpoint probe {name}"),
        heading(2, guide.say("experiments.limits")),
        paragraph(about.limits, guide.say("experiments.method")),
        heading(2, guide.say("experiments.facts")) if citing else None,
        bullets(citing),
    )


def _strip(guide: Guide, name: str, agent: str) -> Fragment:
    """Releases from oldest to newest, in a band for each stretch with the same outcome."""
    stretches = groupby(history(guide.catalog.results, name, agent), key=lambda run: run[1].outcome)
    bands = [
        inline(
            strong(", ".join(release for release, _ in runs) + ":"),
            guide.catalog.experiments[name].answer(outcome),
        )
        for outcome, runs in stretches
    ]
    if not bands:
        return paragraph(guide.say("experiments.no_result"))
    return bullets(bands, ordered=True, class_="fp-strip fp-bare")


def page_names(catalog: Catalog) -> Iterator[str]:
    yield from map(experiment_page, catalog.known.ids.get("experiment", ()))
    yield from (overflow.page for overflow in _list(catalog).overflows)


def pages(guide: Guide) -> Iterator[GeneratedPage]:
    for name, about in guide.catalog.experiments.items():
        description = guide.say("experiments.description", agents=guide.agent_names(about.agents))
        body = experiment_body(guide, name)
        yield GeneratedPage(experiment_page(name), about.question, description, body, assets=ASSETS)
    for overflow in _list(guide.catalog).overflows:
        if home := guide.home("experiments"):
            body = _questions(guide, overflow.items)
            yield overflow_page(guide, overflow.page, _title(guide, overflow), body, home, ASSETS)
