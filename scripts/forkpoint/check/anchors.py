"""Tell whether a link's fragment leads anywhere in a document."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from urllib.parse import unquote

_NAMED_IN_MARKDOWN = re.compile(
    r"""
      \b(?:id|name)=["']([^"'<>\n]+)["']                # HTML
    | \{(?::|/\*)?[ ]*(?:\.[\w-]+[ ]+)*\#([\w-]+)       # {#id}, {: .class #id } or {/* #id */}
    | \[\#([\w-]+)\][ ]*\r?$                            # Nextra
    | ^\(([\w-]+)\)=                                    # MyST
    """,
    re.VERBOSE | re.MULTILINE,
)
_COMPONENT_TITLE = re.compile(r'<[A-Z]\w*\s+(?:title|label)="([^"<>\n]+)"')
_FOR_A_SCRIPT = re.compile(
    r"""
      [!/].* | .*=.*                                    # a route, or the state of a page
    | L\d+(?:C\d+)?(?:-L?\d+(?:C\d+)?)?                 # lines of a file
    | (?:\w*(?:comment|review|event)s?|issue|discussion|note)[-_]r?\d+ | r\d{4,}  # a post, loaded later
    | diff-[0-9a-f]{16,}.*
    """,
    re.VERBOSE,
)


def anchor_of(url: str) -> str | None:
    """The fragment without any text directive (`:~:text=...`), which is no part of an id."""
    return url.partition("#")[2].partition(":~:")[0] or None


def words_of(url: str) -> list[list[str]]:
    """For each text directive, its prefix, start, end and suffix, as far as it has them."""
    directives = url.partition("#")[2].partition(":~:")[2].split("&")
    parts = (each.removeprefix("text=").split(",") for each in directives if each.startswith("text="))
    return [[unquote(text.strip("-")) for text in texts if text.strip("-")] for texts in parts]


def letters(text: str) -> str:
    """A browser ignores case and accents in looking for a text. Spaces and marks depend on the markup.

    Numbers are bracketed, so that 50 is not found in 500, nor 2.5 in 25.
    """
    bracketed = re.sub(r"\d+", r"\0\g<0>\0", unicodedata.normalize("NFKD", text.casefold()))
    return re.sub(r"[^\w\0]+|_", "", bracketed)


def leads_somewhere(anchor: str, ids: Collection[str]) -> bool:
    # GitHub prefixes the ids that it renders, and its script takes the prefix off again.
    spellings = (prefix + name for name in (anchor, unquote(anchor)) for prefix in ("", "user-content-"))
    return any(name in ids for name in spellings) or anchor == "top"  # Browsers know `#top`.


def is_for_a_script(anchor: str) -> bool:
    """Whether it has a form that sites resolve in the browser, so that no id need match it."""
    return _FOR_A_SCRIPT.fullmatch(anchor) is not None


def markdown_ids(source: str, headings: Iterable[str]) -> set[str]:
    """Every id that GitHub, Mintlify or MkDocs would give the document once rendered."""
    titles = [" ".join(heading.replace("`", "").lower().split()) for heading in headings]
    ids = {"".join(groups) for groups in _NAMED_IN_MARKDOWN.findall(source)}
    ids.update(_mintlify(title.lower()) for title in _COMPONENT_TITLE.findall(source))
    ids.update(_numbered(titles, _github, "{}-{}", 1))
    ids.update(_numbered(titles, _mintlify, "{}-{}", 2))
    ids.update(_numbered(titles, _mkdocs, "{}_{}", 1))
    return ids | {f"user-content-{name}" for name in ids}


def _numbered(titles: list[str], slug: Callable[[str], str], form: str, second: int) -> Iterator[str]:
    seen: Counter[str] = Counter()
    for name in map(slug, titles):
        yield form.format(name, second + seen[name] - 1) if seen[name] else name
        seen[name] += 1


def _github(title: str) -> str:
    kept = (c for c in title if c in " -_" or unicodedata.category(c)[0] in "LMN")
    return "".join(kept).replace(" ", "-")


def _mintlify(title: str) -> str:
    kept = re.sub(r"[^\w\s./&’+-]", "", title.replace("'", "’"))
    return re.sub(r"[\s.-]+", "-", kept).strip("-")


def _mkdocs(title: str) -> str:
    from markdown.extensions.toc import slugify

    return slugify(title, "-")
