"""The same synthetic guide as a Forkpoint project and as a project for the usual plugin stack.

Each page is about 5 KB, with a table, tabs, callouts, footnotes, links, eight terms and two quoted facts.
There are as many facts as pages.
"""

import json
import random
import re
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

TERMS = 150
PAGES_A_SECTION = 10
ALL_PAGES = {"llmstxt": {"sections": {"Pages": ["index.md", "glossary.md", "part-*/*.md"]}}}
"""mkdocs-llmstxt, set to write a mirror of every page."""
_VOCABULARY = """
    about after again along before bench board brace build chisel clamp coat corner cut draw dry edge face
    finish fit flat frame from gauge glue grain hand hold into joint keep length level line mark more near
    once over panel piece plane rail rest sand saw scrap shape side smooth square stock straight surface
    that the the the then thin through tool until wax when while width with wood work you a a and and of to
"""


@dataclass
class Guide:
    pages: dict[str, str]
    """By path. `@fact-12@` marks a quoted fact."""
    terms: dict[str, str]
    facts: dict[str, str]

    def nav(self) -> list[dict[str, Any]]:
        sections: dict[str, list[str]] = {}
        for path in self.pages:
            sections.setdefault(path.partition("/")[0].title(), []).append(path)
        return [{"Home": "index.md"}, {"Glossary": "glossary.md"}, *({k: v} for k, v in sections.items())]


def invent(pages: int, seed: int) -> Guide:
    """`pages` counts the home page and the glossary."""
    chance, vocabulary = random.Random(seed), _VOCABULARY.split()

    def sentence(length: int, terms: list[str]) -> str:
        words = [
            chance.choice(terms if terms and chance.random() < 0.03 else vocabulary) for _ in range(length)
        ]
        if terms:
            words[2], words[6] = f"**{words[2]}**", f"`{words[6]}`"
        return f"Now {' '.join(words)}."

    names = chance.sample([f"{a}{b}{c}X" for a in "BDFGKLMNPRST" for b in "AEIOU" for c in "BDGLMNR"], TERMS)
    terms = {name: sentence(12, []) for name in sorted(names)}
    facts = {f"fact-{number}": sentence(14, []) for number in range(pages)}
    paths = [f"part-{number // PAGES_A_SECTION}/page-{number}.md" for number in range(pages - 2)]

    def page(number: int) -> str:
        own = chance.sample(names, 8)
        rows = "\n".join(f"| {name} | {chance.randrange(100)} | {sentence(8, own)} |" for name in own[:6])
        extras = [
            f'!!! warning "Take care"\n\n    {sentence(24, own)} @fact-{number}@',
            f"| Term | Count | Remark |\n|---|--:|---|\n{rows}",
            '=== "Shell"\n\n    ```bash\n    cd shop\n    plane --flat board\n    ```\n\n'
            '=== "Python"\n\n    ```python\n    import shop\n    print(shop.plane("board"))\n    ```',
            f'??? note "More"\n\n    @{chance.choice(list(facts))}@\n\n'
            + "\n".join(f"- {sentence(9, own)}" for _ in range(4)),
        ]
        blocks = [f"# Page {number}"]
        for part, extra in enumerate(extras):
            links = (
                f"[a page](../{chance.choice(paths)}#step-2), [a term](../glossary.md#{own[part].lower()})"
            )
            blocks += [
                f"## Step {part}",
                f"{sentence(65, own)}[^{part}]",
                f"{sentence(55, own)} See {links} and [the start](#step-0).",
                extra,
            ]
        blocks += [
            f"[^{part}]: [A source](https://example.org/{number}#{part}), read in 2026." for part in range(4)
        ]
        return "\n\n".join(blocks) + "\n"

    return Guide({path: page(number) for number, path in enumerate(paths)}, terms, facts)


def _write(root: Path, files: dict[str, Any]) -> Path:
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(
            content if isinstance(content, str) else yaml.safe_dump(content, sort_keys=False)
        )
    return root


def _pages(guide: Guide, quote: Callable[[str], str]) -> dict[str, str]:
    return {
        f"docs/{path}": re.sub(r"@([\w-]+)@", lambda fact: quote(fact[1]), text)
        for path, text in guide.pages.items()
    }


def _settings(guide: Guide) -> dict[str, Any]:
    return {
        "site_name": "Shop",
        "site_description": "A workload.",
        "site_url": "https://example.org/",
        "nav": guide.nav(),
    }


def _material(*, tuned: bool) -> dict[str, Any]:
    features = ["content.tooltips", "navigation.prune"] if tuned else ["content.tooltips"]
    return {
        "theme": {"name": "material", "font": False, "features": features},
        "markdown_extensions": [
            *("abbr", "admonition", "attr_list", "footnotes", "pymdownx.details", "pymdownx.superfences"),
            {"pymdownx.tabbed": {"alternate_style": True}},
        ],
    }


def for_forkpoint(root: Path, guide: Guide, *, on_material: bool = False) -> Path:
    settings = _settings(guide) | {"theme": "forkpoint", "plugins": ["forkpoint"]}
    if on_material:
        settings |= _material(tuned=True) | {"plugins": ["search", "forkpoint"]}

    def fact(number: int, text: str) -> dict[str, Any]:
        evidence = [{"kind": "docs", "url": f"https://example.org/docs#{number}", "terms": text.split()[1:3]}]
        statement = {"since": f"1.{number}.0", "recorded": "2026-12-01", "text": text, "evidence": evidence}
        return {"title": f"Fact {number}", "statements": [statement]}

    return _write(
        root,
        {
            "mkdocs.yml": settings,
            "decision_data/agents.yml": {"shop": {"name": "Shop"}},
            **{
                f"decision_data/facts/shop/{name}.yml": fact(n, text)
                for n, (name, text) in enumerate(guide.facts.items())
            },
            **{
                f"glossary/{name.lower()}.yml": {"name": name, "definition": text}
                for name, text in guide.terms.items()
            },
            "docs/index.md": "# Home\n",
            "docs/glossary.md": "# Glossary\n\n{{ glossary() }}\n",
            **_pages(guide, lambda name: f'{{{{ fact("shop/{name}") }}}}'),
        },
    )


def _glossary(guide: Guide) -> str:
    return "# Glossary\n" + "".join(f"\n## {name}\n\n{text}\n" for name, text in guide.terms.items())


def existing_site(root: Path, guide: Guide, plugins: list[Any]) -> Path:
    """Plain pages on Material with its usual navigation, and a hook."""
    settings = (
        _settings(guide) | _material(tuned=False) | {"plugins": ["search", *plugins], "hooks": ["hook.py"]}
    )
    files = {
        "mkdocs.yml": settings,
        "hook.py": "def on_page_markdown(markdown, **_):\n    return markdown.replace('read', 'seen')\n",
        "decision_data/agents.yml": {"shop": {"name": "Shop"}},
        "docs/index.md": "# Home\n",
        "docs/glossary.md": _glossary(guide),
    }
    return _write(root, files | _pages(guide, guide.facts.__getitem__))


def for_stack(root: Path, guide: Guide, *, tuned: bool) -> Path:
    """As the docs advise: the glossary is appended to every page, and every page has the whole navigation.

    Tuned, a page gets only its own terms and the navigation is pruned.
    """
    definitions = {name: f"*[{name}]: {text}\n" for name, text in guide.terms.items()}
    pages = _pages(
        guide, lambda name: f"{{{{ facts[{json.dumps(name)}] }}}} [docs](https://example.org/docs)"
    )
    if tuned:
        pages = {
            path: text + "\n" + "".join(d for name, d in definitions.items() if name in text)
            for path, text in pages.items()
        }
    settings: dict[str, Any] = _settings(guide) | {
        **_material(tuned=tuned),
        "plugins": [
            "search",
            "macros",
            ALL_PAGES,
            "rss",
        ],
        "extra": {"facts": guide.facts},
    }
    if not tuned:
        settings["markdown_extensions"].append({"pymdownx.snippets": {"auto_append": ["terms.md"]}})
    files = {
        "mkdocs.yml": settings,
        "terms.md": "".join(definitions.values()),
        "docs/index.md": "# Home\n",
        "docs/glossary.md": _glossary(guide),
    }
    _write(root, files | pages)
    # The feed plugin takes its dates from git.
    git = ["git", "-C", str(root), "-c", "user.name=Bench", "-c", "user.email=bench@example.org"]
    for command in (["init", "--quiet"], ["add", "."], ["commit", "--quiet", "--message", "Pages"]):
        subprocess.run([*git, *command], check=True)
    return root
