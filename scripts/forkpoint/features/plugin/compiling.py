"""The guide as JSON that needs no logic of its own: the flow's graph, and every card already worked out."""

import hashlib
import json
from collections import defaultdict
from dataclasses import asdict
from itertools import combinations
from typing import Any

from forkpoint.catalog.models.facts import Fact, agent_of
from forkpoint.features.calculator.blocks import figures_of, number_in
from forkpoint.features.calculator.formula import as_python
from forkpoint.features.calculator.model import CALCULATOR
from forkpoint.features.flow.blocks import node_ids
from forkpoint.features.flow.dialogue import Dialogue
from forkpoint.features.flow.graph import Fork
from forkpoint.features.flow.model import FLOW
from forkpoint.features.plugin.model import Plugin
from forkpoint.features.table.card import facts_for
from forkpoint.features.table.model import ACTIONS
from forkpoint.site.guide import Guide
from forkpoint.site.standing_words import doubt_in_words

Json = dict[str, Any]

AGES = "ages.json"
"""How old each fact's evidence is. It changes with every review and release, while the advice does not."""


def compiled_files(guide: Guide, data: Plugin) -> dict[str, str]:
    """By their names in `now/compiled`."""
    flow = guide.catalog[FLOW]
    assert flow, "lint requires a flow of a project with a plugin"
    dialogue = Dialogue(guide.catalog, flow)
    rules = _rules(dialogue, data)
    cards = _cards(guide, dialogue, data, rules["graphs"])
    cited = {fact_id: asdict(dialogue.cite(fact_id)) for fact_id in _facts_shown(cards)}
    cards["facts"] = {name: _only(fact, "id", "claim", "conditions") for name, fact in cited.items()}
    cards["doubted"] = [fact_id for fact_id in cited if doubt_in_words(guide.standings, fact_id)]
    ages = {
        "newest": {agent: releases.newest for agent, releases in guide.standings.releases.items()},
        "facts": {name: _only(fact, "checked", "standing") for name, fact in cited.items()},
    }
    parts = {"rules.json": rules, "cards.json": cards, AGES: ages}
    files = {name: json.dumps(part, indent=1, ensure_ascii=False) + "\n" for name, part in parts.items()}
    return files | {"formula.py": as_python()}


def fixes_in(fact: Fact) -> dict[str, str]:
    """What the fact says of each release that changed it."""
    statement = fact.current
    own = {statement.since: statement.claim} if statement.since else {}
    return own | {change.release: change.text for change in statement.changes}


def _only(data: Json, *keys: str) -> Json:
    return {key: data[key] for key in keys}


def _rules(dialogue: Dialogue, data: Plugin) -> Json:
    answers = (answer for question in dialogue.flow.questions.values() for answer in question.answers)
    return {
        **data.model_dump(include={"size", "away", "usual", "uncommitted"}),
        "windows": {window.models: window.tokens for window in data.windows},
        "words": sorted({*answers, *dialogue.flow.ticks}),
        "graphs": {agent: _graph(dialogue, agent) for agent in dialogue.catalog.agents},
    }


def _graph(dialogue: Dialogue, agent: str) -> Json:
    """Its nodes have the ids that they have on the page."""
    ids, nodes = node_ids(dialogue.flow, agent), dict[str, Json]()
    for node, node_id in ids.items():
        if isinstance(node, Fork):
            branches = {answer: ids[target] for answer, target in node.branches.items()}
            nodes[node_id] = {"question": node.question, "branches": branches}
        elif node:
            action = dialogue.catalog[ACTIONS][dialogue.flow.rules[node].action]
            nodes[node_id] = {"rule": node, "name": action.name, "anchor": node_id}
    return {"root": agent, "nodes": nodes}


def _cards(guide: Guide, dialogue: Dialogue, data: Plugin, graphs: Json) -> Json:
    steps: Json = {}
    verdicts = {
        agent: {
            node["rule"]: _variants(dialogue, agent, node["rule"], steps)
            for node in graph["nodes"].values()
            if "rule" in node
        }
        for agent, graph in graphs.items()
    }
    questions = {
        name: {
            **{"ask": question.ask, "topic": question.topic, "help": question.help},
            "answers": question.answers,
            "facts": {agent: facts_for(agent, question.facts) for agent in graphs},
        }
        for name, question in dialogue.questions.items()
    }
    home = guide.home("flow")
    return {
        "page": home and (guide.site.url or "./") + guide.addresses.urls[home],
        "questions": questions,
        "ticks": list(dialogue.flow.steps),
        "verdicts": verdicts,
        "steps": steps,
        "calculator": _calculator(guide, data),
        "data_loss": _data_loss(guide, data),
    }


def _variants(dialogue: Dialogue, agent: str, rule: str, steps: Json) -> Json:
    """The card for each set of its tick boxes. A step goes into `steps`, once for all cards that have it."""

    def stored(step: Json) -> str:
        key = f"{step['id']}-{hashlib.sha256(json.dumps(step).encode()).hexdigest()[:8]}"
        steps[key] = step
        return key

    def card(*ticks: str) -> Json:
        dialogue.ticked = set(ticks)
        verdict = dialogue.verdict_as_data(dialogue.verdict(agent, rule))
        by_key = {key: list(map(stored, verdict[key])) for key in ("procedure", "way_back")}
        return verdict | by_key | {"facts": [fact["id"] for fact in verdict["facts"]]}

    plain = card()
    boxes = list(plain["steps"])
    tick_sets = (ticks for size in range(len(boxes)) for ticks in combinations(boxes, size + 1))
    changed = {
        " ".join(ticks): {key: value for key, value in card(*ticks).items() if value != plain.get(key)}
        for ticks in tick_sets
    }
    return {"": plain} | changed


def _facts_shown(cards: Json) -> list[str]:
    asked = (ids for question in cards["questions"].values() for ids in question["facts"].values())
    variants = (
        card for rules in cards["verdicts"].values() for own in rules.values() for card in own.values()
    )
    return sorted(
        {fact_id for ids in (*asked, *(card.get("facts", []) for card in variants)) for fact_id in ids}
    )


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
