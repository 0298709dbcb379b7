"""`check --save-copies`: keep what a run fetched, in the layout that `--from` reads."""

import hashlib
import re
from collections.abc import Mapping
from pathlib import Path

import yaml

from forkpoint.catalog.files import write_atomically
from forkpoint.catalog.problems import ForkpointError
from forkpoint.check.accepting.dating import release_today
from forkpoint.check.evidence.citation import citations
from forkpoint.check.fetch.fetcher import Copy, Miss, document_of
from forkpoint.check.fetch.github import machine_readable
from forkpoint.check.findings import Report
from forkpoint.check.sources import Sources


def save_fetched(folder: Path, sources: Sources, report: Report) -> None:
    """A page that the facts of several agents cite gets no release."""
    releases: dict[str, set[str | None]] = {}
    for agent in report.agents:
        release = release_today(sources, agent.id)
        for fact_id in sources.facts_of[agent.id]:
            for url in filter(None, (citation.url for citation in citations(sources, fact_id))):
                releases.setdefault(machine_readable(document_of(url)), set()).add(release)
    versions = {
        url: release for url, found in releases.items() if len(found) == 1 and (release := found.pop())
    }
    _save(folder, sources.fetcher.answers(), versions)


_HEADER = "# Written by `forkpoint check --save-copies`. The files are other people's text.\n"
_SUFFIXES = {"text/html": ".html", "text/x-rst": ".rst", "text/markdown": ".md", "application/json": ".json"}


def refuse_foreign_index(folder: Path) -> None:
    """An index that a person wrote would lose its notes."""
    for index in (folder / "index.yml", folder / "index.yaml"):
        if index.exists() and not index.read_text("utf-8", "replace").startswith(_HEADER):
            raise ForkpointError(f"{index} was not written by --save-copies. Name another folder.")


def _save(folder: Path, answers: Mapping[str, Copy | Miss], versions: Mapping[str, str]) -> None:
    """`versions` has, by address, the release that a page describes. Copies of other addresses stay."""
    index = folder / "index.yml"
    earlier = yaml.safe_load(index.read_bytes()) if index.exists() else []
    items = [item for item in earlier if item["url"] not in answers]
    for url, copy in answers.items():
        if isinstance(copy, Copy) and copy.text is not None:
            name = _file_name(url, copy)
            write_atomically(folder / name, copy.text.encode(errors="replace"))
            about = {
                "date": copy.date,
                "version": copy.version or versions.get(url),
                "found_at": copy.url if copy.url != url else None,
                "next": copy.next_page,
            }
            items.append({"url": url, "file": name} | {key: value for key, value in about.items() if value})
    items.sort(key=lambda item: item["url"])
    write_atomically(index, (_HEADER + yaml.safe_dump(items, sort_keys=False)).encode())
    _keep_out_of_git(folder, [index.name, *(item["file"] for item in items)])


def _keep_out_of_git(folder: Path, names: list[str]) -> None:
    """Other people's pages are not ours to commit. The folder may hold the user's files too, so name ours."""
    file = folder / ".gitignore"
    present = file.read_bytes() if file.exists() else b"/.gitignore"
    lines = (f"/{name}".encode() for name in names)
    missing = sorted(set(lines) - set(present.splitlines()))
    write_atomically(file, b"\n".join([present.rstrip(b"\n"), *missing, b""]))


def _file_name(url: str, copy: Copy) -> str:
    words = re.sub(r"[^a-z0-9]+", "-", url.partition("://")[2].lower())[-60:].strip("-")
    return f"{words}-{hashlib.sha256(url.encode()).hexdigest()[:8]}{_SUFFIXES.get(copy.media_type, '.txt')}"
