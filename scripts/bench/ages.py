"""How much of the advice rests on doubtful evidence: `python scripts/bench/ages.py [--list]`.

It counts the facts that a card, a guide or the fix of a problem page cites, and of those the ones that
were never verified or are more than 50 releases behind. The last line of output is JSON.
"""

import argparse
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from reruns import ROOT, facts_behind_advice

from forkpoint import registry
from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.lock import read_lock
from forkpoint.catalog.models.facts import agent_of
from forkpoint.catalog.standing import Standing, Standings
from forkpoint.site.standing_words import FAR_BEHIND

CALL = re.compile(r"\{\{.*?\}\}", re.DOTALL)
ARGUMENT = re.compile(r'"([^"]*)"')
FIX = re.compile(r"^## Fix\n(.*?)(?=^## |\Z)", re.DOTALL | re.MULTILINE)


def advice_in_pages(docs: Path) -> Iterator[tuple[str, str]]:
    """Each guide and each problem's fix, after its page's name."""
    for page in sorted(docs.glob("guides/*.md")):
        yield f"guides/{page.stem}", page.read_text(encoding="utf-8")
    for page in sorted(docs.glob("problems/*.md")):
        yield f"problems/{page.stem}", "".join(FIX.findall(page.read_text(encoding="utf-8")))


def citers(catalog: Catalog, docs: Path) -> dict[str, list[str]]:
    """By fact id, the advice that cites it."""
    found = defaultdict(list, {fact: ["cards"] for fact in facts_behind_advice(catalog)})
    for name, text in advice_in_pages(docs):
        for fact in catalog.facts.keys() & ARGUMENT.findall("".join(CALL.findall(text))):
            found[fact].append(name)
    return found


def doubt(standing: Standing) -> str | None:
    if not standing.verified:
        return "unverified"
    return "old" if (standing.behind or 0) > FAR_BEHIND else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--list", action="store_true", help="list the doubtful facts, most cited first")
    parser.add_argument("-C", dest="root", type=Path, default=ROOT, help="the project's folder")
    options = parser.parse_args()

    catalog = registry.load(options.root)
    standings = Standings(catalog, read_lock(options.root))
    cited = citers(catalog, options.root / "docs")
    doubts = {fact: word for fact in cited if (word := doubt(standings[fact]))}

    if options.list:
        for fact in sorted(doubts, key=lambda fact: (-len(cited[fact]), fact)):
            print(fact, doubts[fact], standings[fact].release or "-", *cited[fact])
    doubts_by_agent = Counter(map(agent_of, doubts))
    for agent, count in sorted(Counter(map(agent_of, cited)).items()):
        print(f"{catalog.agents[agent].name}: {doubts_by_agent[agent]} of {count}")
    words = Counter(doubts.values())
    print(json.dumps({"facts": len(cited), "old": words["old"], "unverified": words["unverified"]}))


if __name__ == "__main__":
    main()
