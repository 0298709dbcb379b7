"""A fact that is not on disk yet, and the text of its files."""

import re
from dataclasses import dataclass
from pathlib import Path

from forkpoint.catalog.files import DATA, read_bytes
from forkpoint.catalog.models.facts import agent_of
from forkpoint.catalog.models.fields import FIGURE
from forkpoint.catalog.problems import Place, Problem, ProjectError, harmless
from forkpoint.catalog.updating import as_yaml
from forkpoint.catalog.yaml_file import parse

NO_AGENTS = """\
# The products that your facts are about. Each key has a folder of the same name under facts/.
# `name` is what readers see. Give a product a `changelog` address to follow its releases too.
"""
_QUOTED = "# The text in quotation marks is the source's own.\n"
_LONGEST_QUOTATION = 300
_FILLED_IN = re.compile(rf"\{{value\}}|{FIGURE.pattern}")


@dataclass(frozen=True)
class Draft:
    fact_id: str
    url: str
    terms: list[str]
    claim: str | None
    """Without one, the fact quotes its passage."""
    passage: str = ""
    release: str | None = None

    @property
    def file(self) -> str:
        return f"{DATA}/facts/{self.fact_id}.yml"

    @property
    def content(self) -> bytes:
        statement = {"seen": self.release} if self.release else {}
        evidence = [{"url": self.url, "terms": self.terms}]
        data = {"statements": [statement | {"text": self.claim or self._quotation, "evidence": evidence}]}
        return (("" if self.claim else _QUOTED) + as_yaml(data, indent_lists=True)).encode()

    @property
    def _quotation(self) -> str:
        """A long passage is not ours to copy. Braces in it must not read as one of our figures."""
        words = self.passage if 0 < len(self.passage) <= _LONGEST_QUOTATION else " … ".join(self.terms)
        return f"“{_FILLED_IN.sub(lambda found: f'{{ {found[0][1:-1]} }}', harmless(words))}”"

    def files(self, root: Path) -> dict[str, bytes]:
        """What must be written, by path: `agents.yml` if it lacks the product, and then the fact."""
        return _agents_with(root, agent_of(self.fact_id)) | {self.file: self.content}


def _agents_with(root: Path, agent_id: str) -> dict[str, bytes]:
    """The product goes at the end, so that the file's comments and layout stay."""
    found = next((root / DATA).glob("agents.y*ml"), None)
    file = f"{DATA}/{found.name if found else 'agents.yml'}"
    old = read_bytes(found, file) if found else NO_AGENTS.encode()
    agents = parse(old, file).data or {}
    if not isinstance(agents, dict) or agent_id in agents:
        return {}
    entry = ("" if old.endswith(b"\n") else "\n") + as_yaml({agent_id: {"name": agent_id}}, item_a_line=True)
    new = old + entry.replace("\n", "\r\n" if b"\r\n" in old else "\n").encode()
    try:
        if parse(new, file).data == agents | {agent_id: {"name": agent_id}}:
            return {file: new}
    except ProjectError:
        pass
    message = (
        f"A product cannot be added at the end of this file. Add '{agent_id}', with its 'name', yourself."
    )
    raise ProjectError(Problem(Place(file), message))
