"""Find the rows and headings that have appeared near cited passages."""

from collections.abc import Iterable, Iterator, Set

from forkpoint.check.findings import News
from forkpoint.check.passages.view import text_digest
from forkpoint.documents.structure import CELL_BREAK, Block, Document


def outline(document: Document) -> frozenset[str]:
    """What the lock keeps of a page, to tell later what is new in it."""
    return frozenset(_digest(block) for block in document.blocks if block.kind in ("heading", "row"))


def page_news(document: Document, url: str, cited: Iterable[int], known: Set[str]) -> list[News]:
    """`cited` are the blocks of the passages. They and their own headings are covered by facts."""
    cited = set(cited)
    covered = cited | {heading for index in cited for heading in document.headings_over(index)}
    sections = {document.section_of(index) for index in cited}
    near = {index for section in sections for index in _near(document, section)} - covered
    new = (document.blocks[index] for index in sorted(near) if _digest(document.blocks[index]) not in known)
    return [
        News(f"New {block.kind}: {block.line.replace(CELL_BREAK, ' | ')}", _digest(block), url)
        for block in new
    ]


def _near(document: Document, section: range) -> Iterator[int]:
    """The section's rows, and the headings beside and below its own."""
    yield from (index for index in section if document.blocks[index].kind == "row")
    over = document.headings_over(section.start)
    for heading in document.headings:
        if document.headings_over(heading)[:-1] in (over, over[:-1]):
            yield heading


def _digest(block: Block) -> str:
    """A row goes by its first cell, and a command there by its name without the arguments."""
    name = block.line.partition(CELL_BREAK.strip())[0].strip()
    return text_digest(name.split()[0] if block.kind == "row" and name.startswith(("`/", "`-")) else name)
