"""What to tell someone whose next message would send a big session again, with no cache to serve it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from forkpoint_now.break_even import rates_of
from forkpoint_now.measures import idle_seconds, settled
from forkpoint_now.moving.plan import next_step
from forkpoint_now.report import duration

if TYPE_CHECKING:
    from forkpoint_now.consultation import Consultation
    from forkpoint_now.guide import Json
    from forkpoint_now.reading import Reading


def cold_cache(consultation: Consultation) -> Json | None:
    """None unless the figures show both that the session is big and that its cache has expired."""
    guide, reading, known = consultation.guide, consultation.reading, settled(consultation.possible)
    size, away, idle = guide.rules["size"], guide.rules["away"], idle_seconds(reading)
    # Without the cache's own lifetime, the flow's longest break is past it.
    lifetime = reading.cache_seconds or away["seconds"]
    if known.get(size["question"]) != size["over"] or not (reading.tokens and idle and idle > lifetime):
        return None

    lines = [
        f"The cache has expired: the last request was {duration(idle)} ago.",
        f"This message would re-read all {reading.tokens / 1000:,.0f}K tokens.",
        _cost(guide.cards["calculator"], reading, reading.tokens),
    ]
    return {"text": "\n".join(filter(None, lines)), "cheaper": _cheaper(consultation)}


def _cheaper(consultation: Consultation) -> Json | None:
    """The move for the first answer about a break, which is that all is saved. Notes would re-read it all."""
    rules = consultation.guide.rules
    words = [*rules["usual"]["answers"].values(), rules["away"]["over"][0]]
    plan = next_step(consultation, words).get("plan")
    if not plan or plan["notes"] or not (condition := rules["away"]["first_means"]):
        return None
    return {"label": f"{plan['name']} first, for less: {condition}", "plan": plan, "words": words}


def _cost(calculator: Json | None, reading: Reading, tokens: int) -> str | None:
    """None for a model or a cache whose prices we do not have."""
    if not (rates := rates_of(calculator, reading)):
        return None
    writes = [
        cache["write"] for cache in rates["caches"] if reading.cache_seconds in (None, cache["seconds"])
    ]
    if not writes:
        return None
    figures = rates["figures"]
    plain = (
        tokens
        / 1e6
        * figures["input_price"]
        * (figures["long_factor"] if tokens > figures["long_over"] else 1)
    )
    about = "about" if len(writes) == 1 else "at least"
    cold, cached = plain * min(writes), plain * figures["cache_read"]
    return f"At API prices that is {about} ${cold:.2f}, against ${cached:.2f} when cached."
