"""The calculator's inputs. They stay disabled until `calculator.js` runs."""

from forkpoint.catalog.models.facts import agent_of
from forkpoint.features.calculator.data import Assumptions, Calculator
from forkpoint.features.calculator.formula import RATES
from forkpoint.site.guide import Guide
from forkpoint.site.render.fragments import Fragment, inline, literal, plain, stack, start_tag, tag, web_only

MAX_RATE = 999
"""Below a thousand, so that `1,250` typed for 1.25 is refused."""

_SESSION = ("size", "requests")


def session_fields(guide: Guide, data: Calculator, values: dict[str, float]) -> Fragment:
    models: dict[str, list[Fragment]] = {}
    for name, rates in data.models.items():
        models.setdefault(agent_of(rates.read), []).append(_option(name, rates.name))
    groups = (tag("optgroup", inline(*each), label=guide.agent_name(agent)) for agent, each in models.items())
    caches = data.caches_for(next(iter(data.models.values())))
    states = {"1": guide.say("calculator.state_warm"), "0": guide.say("calculator.state_expired")}
    return _fieldset(
        guide.say("calculator.session"),
        _select("model", guide.say("calculator.model"), *groups),
        _select("cache", guide.say("calculator.cache"), *(_option(c, data.caches[c].name) for c in caches)),
        _select("warm", guide.say("calculator.state"), *(_option(*state) for state in states.items())),
        *(_number(guide, name, values) for name in _SESSION),
    )


def assumption_fields(guide: Guide, values: dict[str, float]) -> Fragment:
    names = (name for name in (*Assumptions.model_fields, *RATES) if name not in _SESSION)
    return _fieldset(guide.say("calculator.assumptions"), *(_number(guide, name, values) for name in names))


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


def _number(guide: Guide, name: str, values: dict[str, float]) -> Fragment:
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
    return _field(name, guide.say(f"calculator.{name}"), control + tag("span", None, id=f"fault-{name}").html)


def _field(name: str, label: str, control: str) -> Fragment:
    return tag("div", inline(tag("label", label, for_=f"field-{name}"), Fragment(control, "")))
