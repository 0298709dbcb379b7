"""Use seven long skills, compact, and measure which come back and how much of each."""

import re

from forkpoint.probe.script import Session, require

SKILLS = range(1, 8)
LINES = 800
LINE_TOKENS = 10
"""A line has 40 characters, and we count four to a token."""
NOTICE = r"(?:cut short or left out|Previously used skills).{0,700}"


def run(agent: Session) -> str:
    for number in SKILLS:
        body = "".join(f"SKILL-{number}-LINE-{line} ".ljust(39, "x") + "\n" for line in range(1, LINES + 1))
        heading = f"---\nname: long-{number}\ndescription: A long skill.\n---\n"
        agent.plant(f"{agent.adapter.skills_folder}/long-{number}/SKILL.md", heading + body)
    for number in SKILLS:
        used = agent.say(f"Use skill {number}.", agent.adapter.skill(f"long-{number}"))
        require(f"SKILL-{number}-LINE-{LINES} " in used, "the whole skill is sent when it is used")
    agent.move_on()
    after = agent.compact()

    kept = {number: re.findall(rf"SKILL-{number}-LINE-(\d+) ", after.text) for number in SKILLS}
    kept = {number: lines for number, lines in kept.items() if lines}
    if not kept:
        return "dropped"
    require(all(lines[0] == "1" for lines in kept.values()), "it is the start of each that is kept")
    sizes = {f"{round(len(lines) * LINE_TOKENS / 1000)}K" for lines in kept.values()}
    notice = "".join(re.findall(NOTICE, after.text))
    is_told = all(f"long-{number}" in notice for number in SKILLS if len(kept.get(number, ())) < LINES)
    told = "told of the rest" if is_told else "not told"
    return f"kept {', '.join(map(str, kept))}; {', '.join(sorted(sizes))} of each; {told}"
