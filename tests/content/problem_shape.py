"""The rules that a problem page keeps, so that a reader can follow it to the letter."""

import posixpath
import re
from dataclasses import dataclass
from functools import cache
from textwrap import dedent

import yaml

from tests.support.project import REPOSITORY

DATA = REPOSITORY / "decision_data"
SECTIONS = ["Fix", "Cause", "Prevention", "Versions"]
NAMES = {agent: about["name"] for agent, about in yaml.safe_load((DATA / "agents.yml").read_bytes()).items()}
NONE_KNOWN = "We know of no"

TAB = re.compile(r'^=== "(.*)"\n((?:\n| {4}.*\n)*)', re.MULTILINE)
LINK = re.compile(r"\]\(([\w./-]+\.md)")
OWNER_OF_FACT = re.compile(r'"([a-z-]+)/[\w-]+"')
SLASH_COMMAND = re.compile(r"(?:`|^ *)(/[a-z][a-z-]*)(?![\w/-])", re.MULTILINE)
OWN_WORDS = {
    "claude-code": r"\bclaude -|\.claude\b|CLAUDE[._]",
    "codex": r"\bcodex [a-z-]|\.codex\b",
    "gemini-cli": r"\bgemini -|\.gemini\b|GEMINI\.md",
    "copilot-cli": r"\bcopilot -|\.copilot\b",
    "opencode": r"\bopencode [a-z-]|opencode\.json",
}


@dataclass(frozen=True)
class Risk:
    """A step that loses something, and the steps of which one has to come before it."""

    loses: str
    step: str
    saves: str


NOTES = r'prompt\("\w+", "save"\)|Write the plan to a new file'
SNAPSHOT = r'step\("snapshot'
EXPORT = r"/export \S|/resume share \S|/share file \S|opencode session export \S"
RISKS = [
    Risk(
        "what is only in the chat",
        r'line\("(clear|compact)"|^ */(clear|new|compact|compress)\b',
        f"{NOTES}|{EXPORT}",
    ),
    Risk("the later turns", r'line\("rewind"|^ */rewind\b', r"-keep-turns"),
    Risk("files, with one wrong choice in the menu,", r'line\("rewind"|^ */rewind\b', SNAPSHOT),
    Risk("the turns since a mark", r"^ */resume resume\b", r"/resume save \S"),
    Risk("a whole session", r"\brm |codex delete|--delete-session|session delete", EXPORT),
    Risk(
        "uncommitted edits",
        r"^ *(git (restore|reset|clean|checkout)\b|.*--rewind-files)",
        SNAPSHOT,
    ),
]


@cache
def commands_of(agent):
    """The slash commands that the agent's facts speak of."""
    facts = (path.read_text(encoding="utf-8") for path in (DATA / "facts" / agent).glob("*.yml"))
    return {command for text in facts for command in SLASH_COMMAND.findall(text)}


def faults(page):
    """Everything that is wrong with the source of a problem page."""
    _, front_matter, body = page.split("---\n", 2)
    agents = yaml.safe_load(front_matter).get("agents", [])
    top, *parts = re.split(r"^## (.*)\n", body, flags=re.MULTILINE)
    if parts[::2] != SECTIONS:
        return [f"The sections must be {', '.join(SECTIONS)}."]
    if not agents or not set(agents) <= NAMES.keys():
        return ["List the agents that it has steps for under 'agents'."]
    title, fix = top.splitlines()[0], parts[1]
    found = []
    if len(agents) == 1 and NAMES[agents[0]] not in title:
        found.append("The title of a page for one agent must name it.")
    found += tab_faults(readers_of(page), agents, dict(TAB.findall(fix)))
    if re.search(r"\b(fact|by_agent)\(", fix):
        found.append("The fix quotes a fact. Say what to do, and cite the fact.")
    if re.search(r"[\w,:] \{\{ fact\(", body):
        found.append("A quoted fact is joined to half a sentence.")
    for agent in agents:
        steps = as_read_by(agent, fix)
        found += numbering_faults(steps) + foreign_lines(agent, steps) + unsaved_losses(steps)
        found += unread_notes(steps)
    found += version_faults(*body.split("## Versions\n"))
    return list(dict.fromkeys(found))


def fix_of(page):
    return page[page.index("## Fix") : page.index("## Cause")]


def listed_for(page):
    """The agents whose readers are shown the page. One that lists none is for all."""
    return yaml.safe_load(page.split("---\n", 2)[1]).get("agents", list(NAMES))


def readers_of(page):
    """A page whose title names no agent is for the readers of all."""
    title = page.split("---\n", 2)[2].splitlines()[0]
    return listed_for(page) if any(name in title for name in NAMES.values()) else list(NAMES)


def dead_ends(path, read):
    """Links in an agent's steps to a page that is not listed for it. `read` gives the source at a path."""
    page = read(path)
    return [
        f"{path} sends a reader of {NAMES[agent]} to {target}, which has no steps for it."
        for agent in readers_of(page)
        for target in LINK.findall(as_read_by(agent, fix_of(page)))
        if agent not in listed_for(read(posixpath.normpath(f"{posixpath.dirname(path)}/{target}")))
    ]


def tab_faults(reading, agents, tabs):
    """Each reader gets steps, or hears that none are known."""
    readers, covered = [NAMES[agent] for agent in reading], [NAMES[agent] for agent in agents]
    if list(tabs) != readers and (tabs or readers != covered):
        return [f"The tabs must be {', '.join(readers)}, by their exact names."]
    return [
        f"The tab of {name} must start with '{NONE_KNOWN}' if it is not in 'agents', and only then."
        for name, body in tabs.items()
        if (name in covered) == body.strip().startswith(NONE_KNOWN)
    ]


def as_read_by(agent, fix):
    """The fix without the tabs of other agents."""
    return TAB.sub(lambda tab: dedent(tab[2]) if tab[1] == NAMES[agent] else "", fix)


def numbering_faults(steps):
    if re.search(r"^\{\{ steps\(", steps, re.MULTILINE):
        return []
    numbers = [int(number) for number in re.findall(r"^(\d+)\. ", steps, re.MULTILINE)]
    is_one_list = len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1))
    return [] if is_one_list else ["The fix must be one list of numbered steps for each agent."]


def foreign_lines(agent, steps):
    foreign = sorted(set(SLASH_COMMAND.findall(steps)) - commands_of(agent))
    for other in sorted(NAMES.keys() - {agent}):
        foreign += re.findall(f'"({other})["/-]', steps) + re.findall(OWN_WORDS[other], steps)
    return [f"A reader of {NAMES[agent]} is handed '{words}'." for words in foreign]


def unsaved_losses(steps):
    return [
        f"A step loses {risk.loses} before anything has saved it."
        for risk in RISKS
        if (step := re.search(risk.step, steps, re.MULTILINE))
        and not re.search(risk.saves, steps[: step.start()], re.MULTILINE)
    ]


def unread_notes(steps):
    """A model does not look for its notes unless it is asked to."""
    move = re.search(rf'(?:{NOTES}).*?line\("(?:clear|compact)"(.*)', steps, re.DOTALL)
    is_unread = move and not re.search(r'"resume"\)|^ *Read ', move[1], re.MULTILINE)
    return ["The notes that were saved are never read back."] if is_unread else []


def version_faults(above, versions):
    """Otherwise the page would say "Confirmed for" an agent of which it has shown nothing."""
    uncited = set(OWNER_OF_FACT.findall(versions)) - set(OWNER_OF_FACT.findall(above))
    return [
        f"Versions names {NAMES[agent]}, but the page cites no fact about it." for agent in sorted(uncited)
    ]
