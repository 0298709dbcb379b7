"""Live beside the macros plugin, whose Jinja reads a page before Markdown does."""

import json
from collections.abc import Iterable
from functools import partial

from mkdocs.config.defaults import MkDocsConfig


def pass_through_macros(config: MkDocsConfig, names: Iterable[str]) -> None:
    """Each of our calls becomes a macro that writes the call out again. A site's own macro keeps its name."""
    if environment := getattr(config.plugins.get("macros"), "env", None):
        for name in names:
            environment.globals.setdefault(name, partial(_written_out, name))


def _written_out(name: str, *arguments: str) -> str:
    quoted = ", ".join(json.dumps(argument, ensure_ascii=False) for argument in arguments)
    return f"{{{{ {name}({quoted}) }}}}"
