"""Tell which headings, tags or titles name a release of the product."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from forkpoint.catalog.models.agents import Agent
from forkpoint.catalog.versions import PATTERN
from forkpoint.check.releases.history import UNPLACED, Release
from forkpoint.documents.structure import Block

_LONGEST_TITLE = 300
_NUMBER = re.compile(rf"(?<![\d.])(?=\d+\.\d)({PATTERN})(?![\d.]*\.x)", re.ASCII)
_DATE = re.compile(r"\b\d{4}-\d\d-\d\d\b|\b\d\d?\.\d\d?\.(?:19|20)\d\d\b")
_DOTTED_DATE = re.compile(r"\b20\d\d\.\d\d?\.\d\d?\b")
"""A date only beside another number, since some products number their releases this way."""
_LABEL = re.compile(r"(?:\W|\b(?:v|ver|version|release)\b)*$")
_UPCOMING = re.compile(
    r"\W*(?:unreleased|not (?:yet )?released|upcoming|in development|tb[ad]"
    r"|(?:pre-?release|preview|alpha|beta|rc|dev) ?\d*)(?: changes)?\W*",
    re.IGNORECASE,
)


class SeveralProducts(Exception):
    def __init__(self, products: Iterable[str]) -> None:
        names = ", ".join(f"'{name}'" for name in sorted(products)[:5])
        super().__init__(f"it has releases of {names}. Name yours under 'tag_prefix' in agents.yml")


@dataclass(frozen=True)
class Title:
    """A line with a release number in it. Dates are left out."""

    product: str
    """The last word before the number, in lower case, apart from labels such as "version"."""
    version: str
    rest: str
    names_agent: bool

    @property
    def runs_on(self) -> bool:
        """Whether a word follows the number directly, as in "Python 3.12 support"."""
        return re.match(r"\s*[^\W\d]", self.rest) is not None


def read_title(text: str, agent: Agent) -> Title | None:
    text = _DATE.sub("", text[:_LONGEST_TITLE].replace("`", ""))
    number = _NUMBER.search(_DOTTED_DATE.sub("", text)) or _NUMBER.search(text)
    if not number:
        return None
    before, rest = _without_label(number.string[: number.start()]), number.string[number.end() :]
    own = _without_label(agent.tag_prefix or agent.name)
    names_agent = not before or bool(own and re.search(rf"(?<!\S){re.escape(own)}$", before))
    return Title(before.rpartition(" ")[2], number[1].rstrip(".-"), rest, names_agent)


def _without_label(text: str) -> str:
    return _LABEL.sub("", text.lower().replace("_", "-")).strip()


def says_upcoming(text: str) -> bool:
    """True of "Unreleased" and "(beta 2)", and not of "Preview pane"."""
    return _UPCOMING.fullmatch(_DATE.sub("", text[:_LONGEST_TITLE])) is not None


def of_this_product(titles: Sequence[Title | None], agent: Agent) -> Callable[[Title], bool]:
    """Titles that name the agent, or no product. Failing those, the only product that is named."""
    found = [title for title in titles if title]
    if agent.tag_prefix or any(title.names_agent for title in found):
        return lambda title: title.names_agent
    if len(products := {title.product for title in found}) > 1:
        raise SeveralProducts(products)
    return lambda _: True


@dataclass(frozen=True)
class Posting:
    """An item of a feed or of GitHub's list."""

    tag: str
    blocks: Callable[[], list[Block]]
    upcoming: bool = False


def releases_of(items: Sequence[Posting], agent: Agent) -> list[Release]:
    """With `tag_prefix`, other products' releases are left out. Without it, they count as unplaced."""
    titles = [read_title(item.tag, agent) for item in items]
    is_ours = of_this_product(titles, agent)
    releases = []
    for item, title in zip(items, titles, strict=True):
        if title and is_ours(title) and (title.product or not _needs_a_name(agent)):
            releases.append(Release(title.version, item.blocks, item.upcoming or says_upcoming(title.rest)))
        elif not (item.upcoming or (title and agent.tag_prefix)):
            releases.append(Release(UNPLACED, item.blocks))
    return releases


def _needs_a_name(agent: Agent) -> bool:
    """With the prefix `cli-v`, a tag such as `v3.0.0` is of another product."""
    return bool(_without_label(agent.tag_prefix or ""))
