"""The files that the skill is published as, and the blocks that offer them."""

from forkpoint.decide.models.skill import SKILL, Install, Skill
from forkpoint.decide.skill_texts import facts_of_rules_file, lines_of, rules_file, shared_rules, skill_file
from forkpoint.site.citations import citations, warning
from forkpoint.site.guide import Guide
from forkpoint.site.render.addresses import to_file
from forkpoint.site.render.filters import agent_filter
from forkpoint.site.render.fragments import (
    NOTHING,
    Fragment,
    code,
    heading,
    inline,
    link,
    paragraph,
    stack,
    tag,
)


def published(guide: Guide) -> dict[str, str]:
    """The files to download, by their path on the site."""
    if not (data := guide.catalog[SKILL]):
        return {}
    return {_skill_path(data): skill_file(guide, data), _rules_path(data): f"\n{rules_file(guide, data)}\n"}


def skill(guide: Guide) -> Fragment:
    """How to install it in each agent."""
    if not (data := guide.catalog[SKILL]):
        return NOTHING
    ways = (
        tag(
            "div",
            stack(
                heading(3, guide.agent_name(agent)),
                code(_install_command(guide, data, way)),
                paragraph(way.use, citations(guide, *way.facts)),
            ),
            data_only=agent,
        )
        for agent, way in data.install.items()
    )
    download = link(guide.say("skill.download"), to_file(_skill_path(data)), download="")
    then = guide.say("skill.or_fetch" if guide.site.url else "skill.then_copy")
    return stack(paragraph(inline(download, ".", between=""), then), agent_filter(guide), *ways)


def short_rules(guide: Guide) -> Fragment:
    """Each agent's lines are apart, so that what a reader pastes does not grow with the number of agents."""
    if not (data := guide.catalog[SKILL]):
        return NOTHING
    download = link(guide.say("skill.download_rules"), to_file(_rules_path(data)), download="")
    lines = [
        tag("div", code(lines_of(guide, data, agent).md, "markdown"), data_only=agent)
        for agent in guide.catalog.agents
    ]
    return stack(
        warning(guide, facts_of_rules_file(guide, data)),
        code(shared_rules(guide, data).md, "markdown"),
        stack(paragraph(guide.say("skill.then_lines")), agent_filter(guide), *lines) if data.typed else None,
        paragraph(download),
    )


def _install_command(guide: Guide, data: Skill, way: Install) -> str:
    """A site with no public address cannot say where to fetch from, so the reader copies their download."""
    folder = f"{way.folder}/{data.name}"
    if guide.site.url:
        return f"curl -fsSL --create-dirs -o {folder}/SKILL.md {guide.site.url}{_skill_path(data)}"
    return f"mkdir -p {folder} && cp SKILL.md {folder}/"


def _skill_path(data: Skill) -> str:
    return f"skills/{data.name}/SKILL.md"


def _rules_path(data: Skill) -> str:
    return f"skills/{data.name}-rules.md"
