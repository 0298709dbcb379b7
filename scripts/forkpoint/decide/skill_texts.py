"""The skill and the short rules: the flow and the table as instructions to an agent."""

import yaml

from forkpoint.decide.cards import card
from forkpoint.decide.models.flow import FLOW
from forkpoint.decide.models.skill import Skill
from forkpoint.decide.models.table import ACTIONS
from forkpoint.decide.sheets import in_brief, measures, rule_text, save_sentences, section, sheet
from forkpoint.site.guide import Guide
from forkpoint.site.render.addresses import to_file
from forkpoint.site.render.fragments import Fragment, bullets, heading, inline, link, paragraph, stack


def skill_file(guide: Guide, data: Skill) -> str:
    # An installed copy is far from the site, so only a whole address leads back to it.
    index = link(guide.say("skill.the_guide"), to_file("llms.txt"))
    body = stack(
        _instructions(1, guide, data),
        # The agent that has the skill does what a prompt asks, and need not be told how to send one.
        sheet(guide, list(guide.catalog.agents), explains_prompts=False),
        paragraph(guide.phrase("skill.newer_copy", guide=index)) if guide.site.url else None,
    )
    front = {"name": data.name, "description": data.description}
    return f"---\n{yaml.safe_dump(front, sort_keys=False, allow_unicode=True, width=2000)}---\n\n{body.md}\n"


def rules_file(guide: Guide, data: Skill) -> str:
    """The short rules, with the lines of every agent."""
    return stack(
        shared_rules(guide, data), *(lines_of(guide, data, agent) for agent in guide.catalog.agents)
    ).md


def lines_of(guide: Guide, data: Skill, agent: str) -> Fragment:
    """One agent's part of the short rules: each action's default card, up to the move and its menu."""
    lines = []
    for action_id in data.typed:
        shown = card(guide.catalog, action_id, agent)
        steps = (in_brief(guide, step) for step in shown.steps if step.line and step.role != "resume")
        lines.append(
            inline(
                f"{shown.action.name}:", inline(*steps, between=" → ") if shown.move.line else shown.move.text
            )
        )
    return section(3, guide.say("skill.lines_in", agent=guide.agent_name(agent)), bullets(lines))


def shared_rules(guide: Guide, data: Skill) -> Fragment:
    """Starts at the second level, since it goes into a file that has a title."""
    if not (flow := guide.catalog[FLOW]):
        return _instructions(2, guide, data)
    rules = bullets((rule_text(guide, rule) for rule in flow.rules.values()), ordered=True)
    return stack(
        _instructions(2, guide, data),
        section(3, guide.say("skill.measure"), measures(guide, flow)),
        section(3, guide.say("flow.rules"), rules),
        section(3, guide.say("sheet.sentences"), save_sentences(guide, flow, data.typed)),
    )


def facts_of_rules_file(guide: Guide, data: Skill) -> list[str]:
    rules = flow.rules.values() if (flow := guide.catalog[FLOW]) else ()
    cells = (cell for action in data.typed for cell in guide.catalog[ACTIONS][action].agents.values())
    cited = [*(rule.facts for rule in rules), *(cell.facts for cell in cells)]
    return [fact_id for facts in cited for fact_id in facts]


def _instructions(level: int, guide: Guide, data: Skill) -> Fragment:
    limits = section(level + 1, guide.say("skill.limits"), bullets(data.limits))
    return stack(heading(level, data.title), bullets(data.procedure, ordered=True), limits)
