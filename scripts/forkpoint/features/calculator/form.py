"""The calculator's inputs. They stay disabled until `calculator.js` runs."""

from forkpoint.catalog.models.facts import agent_of
from forkpoint.features.calculator.model import Assumptions, Calculator
from forkpoint.site.guide import Guide
from forkpoint.site.render.fragments import Fragment, inline, literal, plain, stack, start_tag, tag, web_only

RATES = {
    "input_price": "Dollars per million input tokens",
    "output_price": "Dollars per million output tokens",
    "cache_read": "Cache read, times the input price",
    "cache_write": "Cache write, times the input price",
}
LABELS = {name: field.description or name for name, field in Assumptions.model_fields.items()} | RATES
MAX_RATE = 999
"""Below a thousand, so that `1,250` typed for 1.25 is refused."""

_SESSION = ("size", "requests")


def session_fields(guide: Guide, data: Calculator, values: dict[str, float]) -> Fragment:
    models: dict[str, list[Fragment]] = {}
    for name, rates in data.models.items():
        models.setdefault(agent_of(rates.read), []).append(_option(name, rates.name))
    groups = (tag("optgroup", inline(*each), label=guide.agent_name(agent)) for agent, each in models.items())
    caches = data.caches_for(next(iter(data.models.values())))
    return _fieldset(
        "Your session",
        _select("model", "Model", *groups),
        _select("cache", "Kind of cache", *(_option(name, data.caches[name].name) for name in caches)),
        _select("warm", "State of the cache", _option("1", "Warm"), _option("0", "Expired")),
        *(_number(name, values) for name in _SESSION),
    )


def assumption_fields(values: dict[str, float]) -> Fragment:
    return _fieldset("Assumptions", *(_number(name, values) for name in LABELS if name not in _SESSION))


def shown(number: float | None) -> str:
    return "" if number is None else f"{number:,.6f}".rstrip("0").removesuffix(".")


def _fieldset(legend: str, *fields: Fragment) -> Fragment:
    return web_only(
        tag("fieldset", stack(tag("legend", legend), *fields), disabled="", data_markdown_ignore="")
    )


def _option(value: str, label: str) -> Fragment:
    return tag("option", literal(plain(label)), value=value)


def _select(name: str, label: str, *options: Fragment) -> Fragment:
    return _field(name, label, tag("select", inline(*options), name=name, id=f"field-{name}").html)


def _number(name: str, values: dict[str, float]) -> Fragment:
    """The model's own limits reach the script as attributes."""
    limits = {"ge": 0, "le": MAX_RATE}
    for rule in Assumptions.model_fields[name].metadata if name not in RATES else ():
        limits |= {key: getattr(rule, key) for key in limits if hasattr(rule, key)}
    control = start_tag(
        "input",
        name=name,
        id=f"field-{name}",
        value=shown(values.get(name)),
        inputmode="decimal" if name in RATES else "numeric",
        data_min=str(limits["ge"]),
        data_max=str(limits["le"]),
        aria_describedby=f"fault-{name}",
    )
    return _field(name, LABELS[name], control + tag("span", None, id=f"fault-{name}").html)


def _field(name: str, label: str, control: str) -> Fragment:
    return tag("div", inline(tag("label", label, for_=f"field-{name}"), Fragment(control, "")))
