"""Add to an MkDocs site only what it lacks. Its own files are never edited, and no invented fact is added."""

import re
from datetime import date
from pathlib import Path

import yaml

from forkpoint.catalog.files import DATA, listed
from forkpoint.site.settings import NAME, by_name, load_file, read_yaml

_AGENTS = """\
# The products that your facts are about. Each key has a folder of the same name under facts/.
{entry}\
  # changelog: https://example.org/CHANGELOG.md
"""
_PLUGINS = f"""\
Add the plugin to {{file}}. Keep `search`, which MkDocs drops once plugins are listed:

     plugins:
       - search
       - {NAME}"""
_FEED_TAG = """\
Give the feed ids of its own, under `extra` in {file}, and never change this:

     feed_tag: {feed_tag}"""
_FACT = """\
Write a claim that can go stale as {data}/facts/{product}/NAME.yml:

     title: What it is about
     statements:
       - seen: "1.0.0"
         recorded: {today}
         text: The claim, in a sentence.
         evidence:
           - kind: docs
             url: https://example.org/the-page#the-section
             terms: [a few words of the sentence there]

   and show it on a page with {{{{ fact("{product}/NAME") }}}}."""
_RUN = "Run `forkpoint lint`, then `forkpoint accept --new`, and `forkpoint check` on a schedule."


def add_to_site(settings_file: Path, feed_tag: str, today: date) -> str:
    """Returns what was done, and what to do next."""
    root, config = settings_file.parent, load_file(settings_file)
    product, done = "PRODUCT", f"{root} has a site and its data already. Nothing was written."
    if not any((root / DATA).glob("agents.y*ml")):
        name = " ".join(str(config["site_name"] or "Product").split())
        product = "-".join(re.findall(r"\w+", name.lower())) or "product"
        entry = yaml.safe_dump({product: {"name": name}}, allow_unicode=True)
        (root / DATA).mkdir(exist_ok=True)
        with (root / DATA / "agents.yml").open("x", encoding="utf-8") as file:
            file.write(_AGENTS.format(entry=entry))
        done = f"{root} has a site already, so only {DATA}/agents.yml was written."

    steps, plugins = [], by_name(read_yaml(config).get("plugins"))
    if not plugins:
        steps.append(_PLUGINS.format(file=settings_file.name))
    elif NAME not in plugins:
        steps.append(f"Add `- {NAME}` under `plugins` in {settings_file.name}.")
    if NAME not in plugins and "feed_tag" not in (config["extra"] or ()):
        steps.append(_FEED_TAG.format(file=settings_file.name, feed_tag=feed_tag))
    if not listed(root / DATA / "facts", ".yml", ".yaml"):
        steps.append(_FACT.format(data=DATA, product=product, today=today))
    numbered = (f"{number}. {step}" for number, step in enumerate([*steps, _RUN], 1))
    return "\n\n".join([f"{done} Next:", *numbered])
