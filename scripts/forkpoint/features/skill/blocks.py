"""The skill and the short rules: the flow and the table as instructions to an agent."""

import yaml

from forkpoint.features.facts.citations import citations, warning
from forkpoint.features.flow.model import FLOW, Question, Rule
from forkpoint.features.skill.model import SKILL, Skill
from forkpoint.features.table.card import card
from forkpoint.features.table.card_block import guide_link, instruction
from forkpoint.features.table.model import ACTIONS
from forkpoint.site.guide import Guide
from forkpoint.site.render.addresses import to_file
from forkpoint.site.render.fragments import (
    NOTHING,
    Fragment,
    bullets,
    code,
    fields,
    heading,
    inline,
    link,
    paragraph,
    stack,
    strong,
)


def published(guide: Guide) -> dict[str, str]:
    """The files to download, by their path on the site."""
    if not (data := guide.catalog[SKILL]):
        return {}
    return {_skill_path(data): _skill_file(guide, data), _rules_path(data): f"\n{_rules(guide, data)}\n"}


def skill(guide: Guide) -> Fragment:
    """How to install it in each agent."""
    if not (data := guide.catalog[SKILL]):
        return NOTHING
    path = _skill_path(data)
    address = (guide.site.url or "SITE/") + path
    steps = (
        stack(
            heading(3, guide.agent_name(agent)),
            code(f"curl -fsSL --create-dirs -o {way.folder}/{data.name}/SKILL.md {address}"),
            paragraph(way.use, citations(guide, *way.facts)),
        )
        for agent, way in data.install.items()
    )
    return stack(paragraph(link("Download `SKILL.md`", to_file(path), download="")), *steps)


def short_rules(guide: Guide) -> Fragment:
    if not (data := guide.catalog[SKILL]):
        return NOTHING
    download = link("Download the rules", to_file(_rules_path(data)), download="")
    return stack(
        warning(guide, _facts_of_short_rules(guide, data)),
        code(_rules(guide, data), "markdown"),
        paragraph(download),
    )


def _skill_path(data: Skill) -> str:
    return f"skills/{data.name}/SKILL.md"


def _rules_path(data: Skill) -> str:
    return f"skills/{data.name}-rules.md"


def _flow_rules(guide: Guide) -> list[Rule]:
    return list(flow.rules.values()) if (flow := guide.catalog[FLOW]) else []


def _flow_questions(guide: Guide) -> list[Question]:
    return list(flow.questions.values()) if (flow := guide.catalog[FLOW]) else []


def _question(question: Question, help_: str | None = None) -> Fragment:
    return inline(strong(question.ask), help_, "Answers:", f"{' / '.join(question.answers.values())}.")


def _verdict(guide: Guide, rule: Rule) -> Fragment:
    only = rule.agents and f" (only in {', '.join(map(guide.agent_name, rule.agents))})"
    return inline(f"{rule.situation}{only or ''}:", strong(f"{guide.catalog[ACTIONS][rule.action].name}."))


def _skill_file(guide: Guide, data: Skill) -> str:
    catalog, rules = guide.catalog, _flow_rules(guide)
    questions = (_question(question, question.help) for question in _flow_questions(guide))
    reasoned = (inline(_verdict(guide, rule), rule.why, warning(guide, rule.facts)) for rule in rules)
    actions = [action for action in catalog[ACTIONS] if any(rule.action == action for rule in rules)]
    body = stack(
        heading(1, data.title),
        bullets(data.procedure, ordered=True),
        _section(2, "While you save", bullets(data.limits)),
        _section(2, "Questions behind the rules", bullets(questions)),
        _section(2, "Rules", bullets(reasoned, ordered=True)),
        _section(2, "Save first", _steps(guide, with_actions=True)),
        *(_action(guide, action) for action in actions),
        paragraph(
            "The evidence, and a newer copy of this file, are in",
            inline(link("the guide", to_file("llms.txt")), ".", between=""),
        ),
    )
    front = {"name": data.name, "description": data.description}
    return f"---\n{yaml.safe_dump(front, sort_keys=False, allow_unicode=True, width=2000)}---\n\n{body.md}\n"


def _section(level: int, title: str, content: Fragment) -> Fragment:
    return stack(heading(level, title), content) if content.md else NOTHING


def _steps(guide: Guide, *, with_actions: bool) -> Fragment:
    actions, items = guide.catalog[ACTIONS], []
    for step in flow.steps.values() if (flow := guide.catalog[FLOW]) else ():
        limited = with_actions and f"(Before: {', '.join(actions[name].name for name in step.actions)}.)"
        items.append(inline(f"{step.label}:", step.prompt, limited or None))
    return bullets(items)


def _action(guide: Guide, action: str) -> Fragment:
    about = guide.catalog[ACTIONS][action]
    around = {"To save first": about.save, "The line to send afterwards": about.resume}
    blocks = [heading(2, about.name), paragraph(about.summary), fields({**around}), guide_link(guide, action)]
    for agent in guide.catalog.agents:
        own = card(guide.catalog, action, agent)
        blocks += [
            heading(3, f"{about.name} in {guide.agent_name(agent)}"),
            warning(guide, own.facts),
            instruction(own),
            fields({label: own.effects.get(label) for label in ("Lost", "Trap")}),
        ]
    return stack(*blocks)


def _rules(guide: Guide, data: Skill) -> str:
    """Starts at the second level, since it goes into a file that has a title."""
    actions = guide.catalog[ACTIONS]
    openings: dict[str, list[str]] = {}
    for action in data.typed:
        if opening := actions[action].save:
            openings.setdefault(opening, []).append(actions[action].name)
    # A question that cites facts turns on a figure, and the rules name it only loosely, as in "big".
    measured = (_question(question) for question in _flow_questions(guide) if question.facts)
    lines = (
        inline(
            actions[action].name,
            bullets(_line(guide, action, agent) for agent in guide.catalog.agents),
            between="\n",
        )
        for action in data.typed
    )
    return stack(
        heading(2, data.title),
        bullets(data.procedure, ordered=True),
        _section(3, "While you save", bullets(data.limits)),
        _section(3, "What to measure", bullets(measured)),
        _section(3, "Rules", bullets((_verdict(guide, rule) for rule in _flow_rules(guide)), ordered=True)),
        _section(
            3,
            "Save first",
            stack(
                *(paragraph(f"{', '.join(names)}: {opening}") for opening, names in openings.items()),
                _steps(guide, with_actions=False),
            ),
        ),
        _section(3, "Lines", bullets(lines)),
    ).md


def _line(guide: Guide, action: str, agent: str) -> Fragment:
    cell = guide.catalog[ACTIONS][action].agents[agent]
    return inline(f"{guide.agent_name(agent)}:", f"`{cell.line}`" if cell.line else cell.how)


def _facts_of_short_rules(guide: Guide, data: Skill) -> list[str]:
    cells = (cell for action in data.typed for cell in guide.catalog[ACTIONS][action].agents.values())
    cited = [*(rule.facts for rule in _flow_rules(guide)), *(cell.facts for cell in cells)]
    return [fact_id for facts in cited for fact_id in facts]
