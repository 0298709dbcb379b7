"""The guide as JSON that needs no logic of its own: the flow's graph, and every card already worked out."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import chain
from typing import Any

from forkpoint.catalog.models.facts import Fact, agent_of
from forkpoint.companion.data import Plugin
from forkpoint.decide.cards import cases
from forkpoint.decide.verdicts import Json, Verdicts
from forkpoint.features.calculator.blocks import figures_of, number_in
from forkpoint.features.calculator.data import CALCULATOR
from forkpoint.features.calculator.formula import as_python
from forkpoint.site.guide import Guide
from forkpoint_now.in_agent import ONLY_TO_READ

AGES = "ages.json"
"""How old each fact's evidence is. It changes with every review and release, while the advice does not."""


def compiled_files(guide: Guide, data: Plugin) -> dict[str, str]:
    """By their names in `forkpoint_now/compiled`."""
    live = Verdicts(guide.catalog, guide.features)
    rules = _rules(live, data)
    verdicts = {
        f"{agent}:{node['rule']}": _variants(live, agent, node["rule"])
        for agent, graph in rules["graphs"].items()
        for node in graph["nodes"].values()
        if "rule" in node
    }
    asked = [ids for question in live.questions.values() for ids in question["facts"].values()]
    shown = [card.get("facts", []) for variants in verdicts.values() for card in variants.values()]
    cited = {fact_id: live.cite(fact_id) for fact_id in sorted(set(chain(*asked, *shown)))}
    parts, home = _Parts(sentence.prompt for sentence in live.flow.sentences.values()), guide.home("flow")
    cards = {
        "page": home and (guide.site.url or "./") + guide.addresses.urls[home],
        "questions": live.questions,
        "ticks": live.ticks,
        "verdicts": {
            name: {ticks: parts.store(name, card) for ticks, card in variants.items()}
            for name, variants in verdicts.items()
        },
        "parts": parts.by_key,
        "calculator": _calculator(guide, data),
        "data_loss": _data_loss(guide, data),
        "facts": {name: _only(fact, "id", "claim", "conditions") for name, fact in cited.items()},
        "doubted": [fact_id for fact_id in cited if guide.standings[fact_id].is_flagged],
    }
    ages = {
        "newest": {agent: releases.newest for agent, releases in guide.standings.releases.items()},
        "facts": {name: _only(fact, "checked", "standing") for name, fact in cited.items()},
    }
    files = {"rules.json": rules, "cards.json": cards, AGES: ages}
    return {name: _as_json(content) + "\n" for name, content in files.items()} | {"formula.py": as_python()}


class _Parts:
    """Keeps each text, list and step once, so that an edit changes only its own line of the file.

    A key says where the part was first met, and so outlives an edit. `CompiledGuide` unpacks them.
    """

    def __init__(self, sentences: Iterable[str]) -> None:
        self.by_key: Json = {}
        self._keys: dict[str, str] = {}
        self._uses: Counter[str] = Counter()
        self._sentence = re.compile(f"(?:^| )({'|'.join(map(re.escape, sentences)) or '(?!)'})(?= |$)")

    def store(self, place: str, value: Any) -> str | None:
        if value is None:
            return None
        if isinstance(value, dict):
            place = value.get("id", place)
            value = {name: self.store(f"{place}.{name}", inner) for name, inner in value.items()}
        elif isinstance(value, list):
            value = [self.store(f"{place}.item", inner) for inner in value]
        elif (pieces := [piece.strip() for piece in self._sentence.split(value) if piece])[1:]:
            value = {"+": [self.store(f"{place}.sentence", piece) for piece in pieces]}
        if (content := json.dumps(value)) not in self._keys:
            self._uses[place] += 1
            self._keys[content] = f"{place}/{self._uses[place]}"
            self.by_key[self._keys[content]] = value
        return self._keys[content]


def _as_json(data: Any, depth: int = 0) -> str:
    """The entries of the two outer levels go one to a line."""
    if depth == 2 or not isinstance(data, dict):
        return json.dumps(data, ensure_ascii=False)
    entries = (
        f"{' ' * (depth + 1)}{json.dumps(key)}: {_as_json(value, depth + 1)}" for key, value in data.items()
    )
    return "{\n" + ",\n".join(entries) + f"\n{' ' * depth}}}"


def _variants(live: Verdicts, agent: str, rule_id: str) -> Json:
    """The card with no box ticked, and for each other set of ticks what differs from that."""
    rule = live.flow.rules[rule_id]
    cards = {
        " ".join(case.ticks): live.verdict(agent, rule_id, case.ticks)
        for case in cases(live.catalog, rule.action, agent, rule)
    }
    plain = cards[""]
    return {
        ticks: {key: value for key, value in card.items() if card is plain or value != plain.get(key)}
        for ticks, card in cards.items()
    }


def fixes_in(fact: Fact) -> dict[str, str]:
    """What the fact says of each release that changed it."""
    statement = fact.current
    own = {statement.since: statement.claim} if statement.since else {}
    return own | {change.release: change.text for change in statement.changes}


def figure_of(fact: Fact) -> int | None:
    """Its value, if that is a whole number or a percentage."""
    digits = (fact.current.value or "").replace(",", "").removesuffix("%")
    return int(digits) if digits.isdecimal() else None


def _only(data: Json, *keys: str) -> Json:
    return {key: data[key] for key in keys}


def _rules(live: Verdicts, data: Plugin) -> Json:
    answers = (answer for question in live.flow.questions.values() for answer in question.answers)
    return {
        **data.model_dump(include={"size", "away", "usual", "uncommitted", "saving_limits", "moves"}),
        "compaction": {
            agent: {key: figure_of(live.catalog.facts[fact_id]) for key, fact_id in how if fact_id}
            for agent, how in data.compaction.items()
        },
        "windows": {window.models: window.tokens for window in data.windows},
        "words": sorted({*answers, *live.flow.ticks, *data.moves, *ONLY_TO_READ}),
        "graphs": {agent: live.graph(agent) for agent in live.catalog.agents},
    }


def _calculator(guide: Guide, data: Plugin) -> Json | None:
    if not (calculator := guide.catalog[CALCULATOR]):
        return None
    assumed = dict(calculator.assumptions)
    relative = {"input_price": 1, "output_price": assumed["output_ratio"]}
    models = []
    for name, pattern in data.models.items():
        rates = calculator.models[name]
        caches = [
            {
                "name": calculator.caches[cache].name,
                "write": number_in(guide, calculator.caches[cache].write),
                "seconds": data.caches.get(cache),
            }
            for cache in calculator.caches_for(rates)
        ]
        figures = assumed | relative | figures_of(guide, rates)
        models.append({"name": rates.name, "pattern": pattern, "figures": figures, "caches": caches})
    return {"models": models}


def _data_loss(guide: Guide, data: Plugin) -> Json:
    """By agent, then the fact's title, then the release that fixed it."""
    faults: Json = defaultdict(dict)
    for fault in data.data_loss:
        fact = guide.catalog.facts[fault.fact]
        faults[agent_of(fault.fact)][fact.title] = _only(fixes_in(fact), *fault.fixed)
    return faults
