"""The questions, the graph and the verdicts as JSON, which `forkpoint decide` and the plugin walk."""

from collections.abc import Collection, Sequence
from functools import cache, cached_property, partial
from typing import Any

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.files import DATA
from forkpoint.catalog.lock import read_lock
from forkpoint.catalog.problems import ForkpointError
from forkpoint.catalog.standing import Standings
from forkpoint.decide.cards import CardStep, card, facts_for, sentences_for, tick_boxes
from forkpoint.decide.graph import Fork, node_ids
from forkpoint.decide.models.flow import FLOW, Question
from forkpoint.decide.models.table import ACTIONS
from forkpoint.site.feature import Feature, card_runs
from forkpoint.site.standing_words import doubt_in_words, in_brief

Json = dict[str, Any]


class Verdicts:
    def __init__(self, catalog: Catalog, features: Sequence[Feature]) -> None:
        if not (flow := catalog[FLOW]):
            raise ForkpointError(f"{catalog.root} has no {DATA}/flow.yml, so there is nothing to decide.")
        self.catalog, self.flow = catalog, flow
        self._runs = cache(partial(card_runs, features, catalog))
        self.ticks = list(flow.sentences)
        names = {agent: about.name for agent, about in catalog.agents.items()}
        which_agent = Question.model_construct(ask="Which agent do you use?", answers=names)
        self.questions: Json = {
            name: {
                "ask": question.ask,
                "topic": question.topic,
                "help": question.help,
                "answers": question.answers,
                "facts": {agent: facts_for(agent, question.facts) for agent in names},
            }
            for name, question in ({"agent": which_agent} | flow.questions).items()
        }

    def graph(self, agent: str) -> Json:
        """Its nodes have the ids that they have on the page."""
        ids, nodes = node_ids(self.flow, agent), dict[str, Json]()
        for node, node_id in ids.items():
            if isinstance(node, Fork):
                branches = {answer: ids[target] for answer, target in node.branches.items()}
                nodes[node_id] = {"question": node.question, "branches": branches}
            elif node:
                action = self.catalog[ACTIONS][self.flow.rules[node].action]
                nodes[node_id] = {"rule": node, "name": action.name, "anchor": node_id}
        return {"root": agent, "nodes": nodes}

    def verdict(self, agent: str, rule_id: str, ticked: Collection[str]) -> Json:
        """Its facts are given by their ids."""
        catalog, rule = self.catalog, self.flow.rules[rule_id]
        # The card gets the rule's answers and no others, so that it is the one that the site shows.
        shown = card(catalog, rule.action, agent, [*rule.carried, *ticked])
        failed = next((run for run in self._runs(rule.action, agent) if run.faults), None)
        return {
            "rule": rule_id,
            "action": rule.action,
            "name": shown.action.name,
            "summary": shown.action.summary,
            "why": rule.why,
            "procedure": [_step(step) for step in shown.steps],
            "way_back": [_step(step) for step in shown.way_back],
            "warnings": shown.warnings,
            "steps": tick_boxes(catalog, rule.action, agent, rule.carried),
            "before": [name for name in sentences_for(catalog, rule.action) if name in ticked],
            "save": shown.line("save"),
            "how": shown.cell.how,
            "line": shown.cell.line,
            "resume": shown.line("resume"),
            **shown.effects,
            **({"failed": {"release": failed.release, "faults": list(failed.faults)}} if failed else {}),
            "facts": list(dict.fromkeys([*shown.facts, *facts_for(agent, rule.facts)])),
        }

    def cite(self, fact_id: str) -> Json:
        statement, standing = self.catalog.facts[fact_id].current, self._standings[fact_id]
        words = [in_brief(self._standings, fact_id), doubt_in_words(self._standings, fact_id)]
        return {
            "id": fact_id,
            "claim": statement.claim,
            "conditions": statement.conditions,
            "checked": standing.release if standing.verified else None,
            "standing": "; ".join(filter(None, words)),
        }

    @cached_property
    def _standings(self) -> Standings:
        return Standings(self.catalog, read_lock(self.catalog.root))


def _step(step: CardStep) -> Json:
    return {
        "id": step.id,
        "title": step.title or ("Save first" if step.role == "save" else "Pick the work up again"),
        "kind": step.kind,
        "text": step.text,
        "line": step.line,
        "saves": list(step.saves),
        "destroys": step.irreversible.destroys if step.irreversible else [],
        "warning": step.irreversible and step.irreversible.warning,
    }
