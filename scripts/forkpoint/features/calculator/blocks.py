"""The whole block: the form with its results, the rates with their sources, and the formula."""

import json

from forkpoint.features.calculator.form import LABELS, assumption_fields, session_fields, shown
from forkpoint.features.calculator.formula import as_javascript, as_text, running_totals
from forkpoint.features.calculator.model import CALCULATOR, Calculator, Rates
from forkpoint.features.calculator.results import results
from forkpoint.features.facts.citations import citation, quotation, warning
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

_UNTYPED = {
    "warm": "1 while the cache is warm, 0 once it has expired",
    "long_over": "Tokens in a prompt above which the model costs more",
    "long_factor": "How many times as much it then costs",
}


def calculator(guide: Guide) -> Fragment:
    if not (data := guide.catalog[CALCULATOR]):
        return NOTHING
    rates = next(iter(data.models.values()))
    cache = data.caches[data.caches_for(rates)[0]]
    values = {**dict(data.assumptions), "warm": 1, "cache_write": _number(guide, cache.write)}
    values |= _rates(guide, rates)
    unpriced = {"input_price": 1, "output_price": values["output_ratio"]}
    example = f"{rates.name}, a warm cache ({cache.name}) and the example figures under the formula"
    outcome = box(
        "outcome",
        mirror_only(paragraph(labelled("Example", f"{example}."))),
        results(running_totals(unpriced | values), priced=bool(rates.input)),
        *_warnings(guide, data),
        web_only(
            paragraph("Changing the figures needs JavaScript.", class_="inert", data_markdown_ignore="")
        ),
        web_only(tag("button", "Reset", type="reset")),
    )
    form = stack(session_fields(guide, data, values), outcome, assumption_fields(values))
    meanings: list[list[Content]] = [
        [f"`{name}`", label, shown((unpriced | values)[name])] for name, label in (LABELS | _UNTYPED).items()
    ]
    return stack(
        tag("form", form, class_="calculator", autocomplete="off"),
        _script(guide, data),
        heading(2, "Prices and multipliers", id="prices"),
        _sources(guide, data),
        heading(2, "The formula", id="formula"),
        paragraph("A move pays back at the first request from which its total stays below that of `keep`."),
        code(as_text()),
        box("figures", table(["Name", "Meaning", "Example"], meanings)),
    )


def _number(guide: Guide, fact_id: str) -> float:
    return float((guide.catalog.facts[fact_id].current.value or "").replace(",", ""))


def _rates(guide: Guide, rates: Rates) -> dict[str, float]:
    facts = {"input_price": rates.input, "output_price": rates.output, "cache_read": rates.read}
    if rates.long:
        facts |= {"long_over": rates.long.over, "long_factor": rates.long.factor}
    given = {name: _number(guide, fact_id) for name, fact_id in facts.items() if fact_id}
    return {"long_over": 0, "long_factor": 1} | given


def _script(guide: Guide, data: Calculator) -> Fragment:
    """What `calculator.js` works from."""
    settings = {
        "models": {
            name: {**_rates(guide, rates), "caches": data.caches_for(rates)}
            for name, rates in data.models.items()
        },
        "caches": {name: [plain(c.name), _number(guide, c.write)] for name, c in data.caches.items()},
    }
    literal = json.dumps(settings, separators=(",", ":")).replace("<", "\\u003c")
    formula = as_javascript([*LABELS, *_UNTYPED])
    return Fragment(f"<script>const calculator={{...{literal},formula:{formula}}}</script>", "")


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
            return "Yours to enter"
        return inline(form.format(guide.catalog.facts[fact_id].current.figure), citation(guide, fact_id))

    rows, limits = list[list[Content]](), []
    for rates in data.models.values():
        rows.append(
            [rates.name, cell("${}", rates.input), cell("${}", rates.output), cell("{}×", rates.read)]
        )
        conditions = dict.fromkeys(guide.catalog.facts[fact_id].current.conditions for fact_id in rates.facts)
        long = rates.long
        surcharge = (quotation(guide, long.factor), citation(guide, long.over)) if long else ()
        if (limit := inline(*conditions, *surcharge)).html:
            limits.append(labelled(rates.name, limit))
    writes = (
        labelled(guide.owner(cache.write), quotation(guide, cache.write)) for cache in data.caches.values()
    )
    return stack(
        paragraph("Prices are per million tokens. A cache read is a multiple of the input price."),
        box("rates", table(["Model", "Input", "Output", "Cache read"], rows)),
        bullets(limits),
        heading(3, "Cache writes"),
        bullets(writes),
    )
