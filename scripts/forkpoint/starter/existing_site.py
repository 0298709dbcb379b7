"""Say what an MkDocs site still needs. Its own files are never edited, and no product or fact is invented."""

import shlex
from pathlib import Path

from forkpoint.catalog.files import DATA
from forkpoint.check.adding.draft import NO_AGENTS
from forkpoint.site.settings import NAME, by_name, load_file, read_yaml, settings_files
from forkpoint.starter import new_feed_tag

_NO_SITE = f"""\
There is no site here, and a check needs none. For one, run `mkdocs new {{folder}}` and add to its mkdocs.yml:

     plugins: [search, {NAME}]"""
_PLUGINS = f"""\
Add the plugin to {{file}}. Keep `search`, which MkDocs drops once plugins are listed:

     plugins:
       - search
       - {NAME}"""
_FEED_TAG = """\
Give the site's feeds ids of their own, under `extra` in {file}, and never change this:

     feed_tag: {feed_tag}"""
_ADD = """\
Watch a claim. Name the product that it is about, the page that bears it out, and a few words of that page:

     forkpoint add PRODUCT/NAME URL "WORDS" --claim "What you say.\""""


def add_to_site(root: Path) -> str:
    """Returns what was done, and what to do next."""
    steps, done = steps_to_a_site(root), f"{root} has a site and its data already. Nothing was written."
    if not any((root / DATA).glob("agents.y*ml")):
        (root / DATA).mkdir(exist_ok=True)
        with (root / DATA / "agents.yml").open("x", encoding="utf-8") as file:
            file.write(NO_AGENTS)
        done = f"{root} has a site already, so only an empty {DATA}/agents.yml was written."
    numbered = (f"{number}. {step}" for number, step in enumerate([*steps, _ADD], 1))
    return "\n\n".join([f"{done} Next:", *numbered])


def steps_to_a_site(root: Path) -> list[str]:
    """What is left to do before a page in this folder can make a call."""
    if not (files := settings_files(root)):
        return [_NO_SITE.format(folder="." if root == Path.cwd().resolve() else shlex.quote(str(root)))]
    configs = [load_file(path) for path in files]
    if any(NAME in by_name(config["plugins"]) for config in configs):
        return []
    file, plugins = files[0].name, read_yaml(configs[0]).get("plugins")
    entry = f"{NAME}: {{}}" if isinstance(plugins, dict) else f"- {NAME}"
    steps = [f"Add `{entry}` under `plugins` in {file}." if plugins else _PLUGINS.format(file=file)]
    if "feed_tag" not in (configs[0]["extra"] or ()):
        steps.append(_FEED_TAG.format(file=file, feed_tag=new_feed_tag()))
    return steps
