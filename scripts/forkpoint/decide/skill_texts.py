"""The skill and the short rules: the flow and the table as instructions to an agent."""

from collections.abc import Iterator

import yaml

from forkpoint.decide.blocks.step_list import agents_alike
from forkpoint.decide.cards import card, facts_for, procedure
from forkpoint.decide.models.flow import FLOW
from forkpoint.decide.models.skill import Skill
from forkpoint.decide.models.table import ACTIONS
from forkpoint.decide.sheets import doubts, measures, rule_text, save_sentences, section, step_in_brief
from forkpoint.site.guide import Guide
from forkpoint.site.render.addresses import to_file
from forkpoint.site.render.fragments import Fragment, bullets, heading, inline, link, paragraph, stack


def skill_file(guide: Guide, data: Skill) -> str:
    """For every agent, since several of them read one folder of skills."""
    return _skill_file(guide, data, list(guide.catalog.agents), data.tools)


def plugin_skill_file(guide: Guide, data: Skill, agent: str, line: str) -> str:
    """For one agent, in which `line` asks the plugin."""
    return _skill_file(guide, data, [agent], [guide.say("skill.ask_the_plugin", line=line), *data.tools])


def _skill_file(guide: Guide, data: Skill, agents: list[str], tools: list[str]) -> str:
    # An installed copy is far from the site, so only a whole address leads back to it.
    index = link(guide.say("skill.the_guide"), to_file("llms.txt"))
    facts = facts_of_rules_file(guide, data)
    body = stack(
        shared_rules(guide, data, level=1),
        section(2, guide.say("skill.tools"), bullets(tools)),
        doubts(guide, data.typed, agents, (fact for agent in agents for fact in facts_for(agent, facts))),
        section(2, guide.say("skill.lines"), _lines(guide, data, agents)),
        paragraph(guide.phrase("skill.newer_copy", guide=index)) if guide.site.url else None,
    )
    front = {"name": data.name, "description": data.description}
    return f"---\n{yaml.safe_dump(front, sort_keys=False, allow_unicode=True, width=2000)}---\n\n{body.md}\n"


def rules_file(guide: Guide, data: Skill) -> str:
    """The short rules, with the lines of every agent."""
    lines = _lines(guide, data, list(guide.catalog.agents))
    return stack(shared_rules(guide, data), section(3, guide.say("skill.lines"), lines)).md


def lines_of(guide: Guide, data: Skill, agent: str) -> Fragment:
    """One agent's part of the short rules."""
    title = guide.say("skill.lines_in", agent=guide.agent_name(agent))
    return section(3, title, _lines(guide, data, [agent]))


def shared_rules(guide: Guide, data: Skill, level: int = 2) -> Fragment:
    """The short rules start at the second level, since they go into a file that has a title."""
    sections = {"skill.limits": bullets(data.limits)}
    if flow := guide.catalog[FLOW]:
        sections |= {
            "skill.measure": measures(guide, flow),
            "flow.rules": bullets((rule_text(guide, rule) for rule in flow.rules.values()), ordered=True),
            "sheet.sentences": save_sentences(guide, flow.sentences.values(), data.typed),
        }
    titled = (section(level + 1, guide.say(key), content) for key, content in sections.items())
    return stack(heading(level, data.title), bullets(data.procedure, ordered=True), *titled)


def facts_of_rules_file(guide: Guide, data: Skill) -> list[str]:
    rules = flow.rules.values() if (flow := guide.catalog[FLOW]) else ()
    cells = (cell for action in data.typed for cell in guide.catalog[ACTIONS][action].agents.values())
    cited = [*(rule.facts for rule in rules), *(cell.facts for cell in cells)]
    return [fact_id for facts in cited for fact_id in facts]


def _lines(guide: Guide, data: Skill, agents: list[str]) -> Fragment:
    """The default card of each action that a person has to type."""
    return bullets(
        inline(f"{guide.catalog[ACTIONS][name].name}:", bullets(_steps(guide, name, agents)), between="\n")
        for name in data.typed
    )


def _steps(guide: Guide, action_id: str, agents: list[str]) -> Iterator[Fragment]:
    """Those with a line, in order. One that is not for all the agents says which it is for."""
    cards = [card(guide.catalog, action_id, agent) for agent in agents]
    for name in procedure(guide.catalog, action_id):
        briefs = {
            own.agent: step_in_brief(guide, step)
            for own in cards
            for step in own.steps
            if step.id == name and (step.line or step.role == "move")
        }
        for brief, alike in agents_alike(briefs).items():
            names = guide.agent_names(alike)
            yield brief if alike == agents else inline(f"{names}:", brief)
