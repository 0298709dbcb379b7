"""The whole block: the form with its results, the rates with their sources, and the formula."""

import json

from forkpoint.features.calculator.data import CALCULATOR, Calculator, Rates
from forkpoint.features.calculator.form import assumption_fields, session_fields, shown
from forkpoint.features.calculator.formula import NAMES, as_text, running_totals
from forkpoint.features.calculator.results import results
from forkpoint.site.citations import citations, quotation, warning
from forkpoint.site.guide import Guide
from forkpoint.site.render.fragments import (
    NOTHING,
    Content,
    Fragment,
    box,
    bullets,
    code,
    heading,
    inline,
    labelled,
    mirror_only,
    paragraph,
    plain,
    stack,
    table,
    tag,
    web_only,
)

_SCRIPT_WORDS = (
    *("baseline", "pays", "does_not_pay", "chart_end", "correct"),
    *("both_prices", "not_a_count", "not_a_number", "below_base", "not_on_offer"),
)


def calculator(guide: Guide) -> Fragment:
    if not (data := guide.catalog[CALCULATOR]):
        return NOTHING
    rates = next(iter(data.models.values()))
    cache = data.caches[data.caches_for(rates)[0]]
    values = {**dict(data.assumptions), "warm": 1, "cache_write": number_in(guide, cache.write)}
    values |= figures_of(guide, rates)
    unpriced = {"input_price": 1, "output_price": values["output_ratio"]}
    example = guide.say("calculator.example_is", model=rates.name, cache=cache.name)
    outcome = box(
        "outcome",
        mirror_only(paragraph(labelled(guide.say("calculator.example"), example))),
        results(guide, running_totals(unpriced | values), priced=bool(rates.input)),
        *_warnings(guide, data),
        web_only(paragraph(guide.say("calculator.needs_script"), class_="inert", data_markdown_ignore="")),
        web_only(tag("button", guide.say("calculator.reset"), type="reset")),
    )
    form = stack(session_fields(guide, data, values), outcome, assumption_fields(guide, values))
    meanings: list[list[Content]] = [
        [f"`{name}`", guide.say(f"calculator.{name}"), shown((unpriced | values)[name])] for name in NAMES
    ]
    return stack(
        tag("form", form, class_="fp-calculator", autocomplete="off", data_settings=_settings(guide, data)),
        heading(2, guide.say("calculator.prices"), id="prices"),
        _sources(guide, data),
        heading(2, guide.say("calculator.formula"), id="formula"),
        paragraph(guide.say("calculator.formula_intro")),
        code(as_text()),
        box("fp-figures", table(_said(guide, "name_column", "meaning_column", "example"), meanings)),
    )


def _said(guide: Guide, *keys: str) -> list[str]:
    return [guide.say(f"calculator.{key}") for key in keys]


def number_in(guide: Guide, fact_id: str) -> float:
    return float((guide.catalog.facts[fact_id].current.value or "").replace(",", ""))


def figures_of(guide: Guide, rates: Rates) -> dict[str, float]:
    """By their names in the formula."""
    facts = {"input_price": rates.input, "output_price": rates.output, "cache_read": rates.read}
    if long := rates.long:
        output = long.output_factor or long.factor
        facts |= {"long_over": long.over, "long_factor": long.factor, "long_output_factor": output}
    given = {name: number_in(guide, fact_id) for name, fact_id in facts.items() if fact_id}
    return {"long_over": 0, "long_factor": 1, "long_output_factor": 1} | given


def _settings(guide: Guide, data: Calculator) -> str:
    """What `calculator.js` works from."""
    settings = {
        "models": {
            name: {**figures_of(guide, rates), "caches": data.caches_for(rates)}
            for name, rates in data.models.items()
        },
        "caches": {
            name: {"name": plain(cache.name), "write": number_in(guide, cache.write)}
            for name, cache in data.caches.items()
        },
        "words": {key: guide.wording(f"calculator.{key}") for key in _SCRIPT_WORDS},
    }
    return json.dumps(settings, separators=(",", ":"))


def _warnings(guide: Guide, data: Calculator) -> list[Fragment]:
    """For each choice whose facts are in doubt. Only those of the opening example start out shown."""
    first, rates = next(iter(data.models.items()))
    choices = {("model", name): each.facts for name, each in data.models.items()}
    choices |= {("cache", name): [cache.write] for name, cache in data.caches.items()}
    chosen = (("model", first), ("cache", data.caches_for(rates)[0]))
    marked = []
    for choice, facts in choices.items():
        if (alert := warning(guide, facts)).html:
            hidden = None if choice in chosen else ""
            html, md = tag("div", alert, data_field=choice[0], data_choice=choice[1], hidden=hidden)
            marked.append(Fragment(html, md if choice in chosen else ""))
    return marked


def _sources(guide: Guide, data: Calculator) -> Fragment:
    def cell(form: str, fact_id: str | None) -> Content:
        if not fact_id:
            return guide.say("calculator.no_price")
        return inline(form.format(guide.catalog.facts[fact_id].current.figure), citations(guide, fact_id))

    rows, limits = list[list[Content]](), []
    for rates in data.models.values():
        rows.append(
            [rates.name, cell("${}", rates.input), cell("${}", rates.output), cell("{}×", rates.read)]
        )
        conditions = dict.fromkeys(guide.catalog.facts[fact_id].current.conditions for fact_id in rates.facts)
        long = rates.long
        cited = filter(None, (long.over, long.factor, long.output_factor) if long else ())
        surcharge = [inline(guide.catalog.facts[f].current.claim, citations(guide, f)) for f in cited]
        if (limit := inline(*conditions, *surcharge)).html:
            limits.append(labelled(rates.name, limit))
    writes = (
        labelled(guide.owner(cache.write), quotation(guide, cache.write)) for cache in data.caches.values()
    )
    return stack(
        paragraph(guide.say("calculator.prices_intro")),
        box("fp-rates", table(_said(guide, "model", "input_column", "output_column", "read_column"), rows)),
        bullets(limits),
        heading(3, guide.say("calculator.writes")),
        bullets(writes),
    )
