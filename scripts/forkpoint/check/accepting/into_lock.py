"""Write reviews into the lock without losing those that another run writes at the same time."""

from collections.abc import Sequence

from filelock import FileLock, Timeout

from forkpoint.catalog.files import DATA, listed, work_folder, write_atomically
from forkpoint.catalog.lock import LOCK, dump_lock, read_lock
from forkpoint.catalog.problems import ForkpointError
from forkpoint.catalog.surface import SURFACES
from forkpoint.check.accepting.records import Acceptance, Record
from forkpoint.check.evidence.citation import citations
from forkpoint.check.evidence.examine import by_document
from forkpoint.check.passages import accepted_text
from forkpoint.check.sources import Sources

WAIT_SECONDS = 60


def record(sources: Sources, records: Sequence[Record]) -> None:
    """Afterwards `sources.lock` is the lock as it was written."""
    if not records:
        return
    root = sources.catalog.root
    try:
        with FileLock(work_folder(root) / "accept.lock", timeout=WAIT_SECONDS):
            sources.lock = read_lock(root)
            _pin_news(sources)
            for each in records:
                each.apply(sources.catalog, sources.lock)
            _pin_news(sources)
            _drop_what_is_unused(sources)
            write_atomically(root / LOCK, dump_lock(sources.lock))
    except Timeout:
        raise ForkpointError(f"Another run has held {LOCK} for {WAIT_SECONDS} seconds. Try again.") from None
    for each in records:
        for _, seen in each.seen if isinstance(each, Acceptance) else ():
            if seen.lines:
                accepted_text.keep(root, seen.fingerprint, seen.lines)


def _pin_news(sources: Sources) -> None:
    """News starts at the release that was checked. Reviewing facts moves that on, and must not skip news."""
    for agent_id in sources.catalog.agents:
        if (watcher := sources.news_watcher(agent_id)) and any(
            map(sources.review, sources.facts_of[agent_id])
        ):
            sources.lock.notes_read(agent_id).news_after = watcher.after


def _drop_what_is_unused(sources: Sources) -> None:
    catalog, lock = sources.catalog, sources.lock
    # The folder is listed afresh: another run may have accepted a fact written since this one began.
    files = listed(catalog.root / DATA / "facts", ".yml", ".yaml")
    kept = catalog.facts.keys() | {f"{file.parent.name}/{file.stem}" for file in files}
    lock.reviews = {fact_id: review for fact_id, review in lock.reviews.items() if fact_id in kept}
    lock.read = {fact_id: read for fact_id, read in lock.read.items() if fact_id in kept}
    if kept != catalog.facts.keys():
        return
    cited = by_document(citation for fact_id in kept for citation in citations(sources, fact_id))
    listings = {yaml_file.file for yaml_file in SURFACES.yaml_files(catalog.yaml_files).values()}
    lock.pages = {url: outline for url, outline in lock.pages.items() if url in cited or url in listings}
