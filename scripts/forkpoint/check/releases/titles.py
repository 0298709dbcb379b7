"""Tell which headings, tags or titles name a release of the product."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import dropwhile

from forkpoint.catalog.models.agents import Agent
from forkpoint.catalog.versions import PATTERN, is_newer, leading, newest
from forkpoint.check.releases.history import UNPLACED, Release
from forkpoint.documents.structure import Block

_LONGEST_TITLE = 300
_NUMBER = re.compile(rf"(?<![\d.])(?=\d+\.\d)({PATTERN})(?![\d.]*\.x)", re.ASCII)
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
DATE = re.compile(
    r"\b\d{4}[-/]\d\d[-/]\d\d\b|\b\d\d?[./]\d\d?[./](?:19|20)\d\d\b"
    rf"|(?<![\w.])(?:{_DAY} {_MONTH}|{_MONTH}(?: {_DAY})?),? (?:19|20)\d\d\b(?!\.\d)",
    re.IGNORECASE,
)
_DOTTED_DATE = re.compile(r"\b20\d\d\.\d\d?\.\d\d?\b")
"""A date only beside another number, since some products number their releases this way."""
_LABEL = re.compile(r"(?:\W|\b(?:v|ver|version|release|(?:overview of )?changes in)\b)*$")
_RANGE_END = re.compile(
    rf"\]?\s*(?:[-–—→,/&]|[-=]>|\.\.+|to|through|and)\s*\[?([^\W\d]+[ -])?v?{_NUMBER.pattern}", re.I
)
_LOOKS_BACK = re.compile(r"\b(?:since|from|after|between)\s", re.IGNORECASE)
_OPENS_A_RANGE = re.compile(r"(?:^\W*|.*\bchanges )(?:from|between)\s", re.IGNORECASE)
_UNRELEASED = r"unreleased|not (?:yet )?released(?: yet)?"
_UPCOMING = re.compile(rf"\W*(?:{_UNRELEASED}|upcoming|in development|tb[ad])(?: changes)?\W*", re.IGNORECASE)
_UNRELEASED_ALONE = re.compile(rf"\W*(?:{_UNRELEASED})[.)\]]*", re.IGNORECASE)
_PREVIEW = re.compile(r"[\s()\[\]]*(?:pre-?release|preview|alpha|beta|rc|dev) ?\d*\W*", re.IGNORECASE)
_YANKED = r"(?:yanked|withdrawn|retracted|revoked|pulled)"
_WITHDRAWN = re.compile(rf"(?:^|[-–—(\[])\s*{_YANKED}\s*(?:$|[-–—:,)\]]|due to|because)", re.IGNORECASE)
_WITHDRAWN_NOTICE = re.compile(
    rf"\W*this (?:release|version) (?:is|was|has been) {_YANKED}\b(?! forward)", re.I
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
    def is_followed_by_a_word(self) -> bool:
        """As the number is in "Python 3.12 support"."""
        return re.match(r"\s*[^\W\d]", self.rest) is not None

    def release(self, blocks: Callable[[], list[Block]], *, upcoming: bool = False) -> Release:
        """ "1.5.0 (beta 2)" is not out yet, but "1.5.0: Preview" may be named after a feature."""
        upcoming = upcoming or says_upcoming(self.rest) or _PREVIEW.fullmatch(self.rest) is not None
        return Release(self.version, blocks, upcoming, _WITHDRAWN.search(self.rest) is not None)


def read_title(text: str, agent: Agent) -> Title | None:
    """A range names its later end, and "Changes since 1.3.0" or "Upgrading from 1.3.0" no release."""
    text = DATE.sub("", text[:_LONGEST_TITLE].replace("`", ""))
    number = _NUMBER.search(_DOTTED_DATE.sub("", text)) or _NUMBER.search(text)
    if not number:
        return None
    before, rest = number.string[: number.start()], number.string[number.end() :]
    version = number[1].rstrip(".-")
    if (end := _RANGE_END.match(rest)) and _ends_a_range(end, before, version):
        version, rest = end[2].rstrip(".-"), rest[end.end() :]
        before = _OPENS_A_RANGE.sub("", before)
    if _LOOKS_BACK.search(before):
        return None
    before = _without_label(before.rpartition("description:")[2])  # Of Mintlify's <Update>.
    own = _without_label(agent.tag_prefix or agent.name)
    names_agent = not before or bool(own and re.search(rf"(?<!\S){re.escape(own)}$", before))
    return Title(before.rpartition(" ")[2], version, rest, names_agent)


def _ends_a_range(end: re.Match[str], before: str, start: str) -> bool:
    """Not in "1.5.0 - Node 22.1.0" or "1.5.0 - 2.5x faster", whose second number is of another kind."""
    product, version = _without_label(end[1] or ""), end[2].rstrip(".-")
    is_alike = product in before.lower() and version.count(".") >= start.count(".")
    is_near = leading(version, 1)[0] <= leading(start, 1)[0] + 1
    return is_newer(version, start) and (bool(_OPENS_A_RANGE.match(before)) or (is_alike and is_near))


def _without_label(text: str) -> str:
    return _LABEL.sub("", text.lower().replace("_", "-")).strip()


def says_upcoming(text: str) -> bool:
    """Of a heading, or of what follows a release's number."""
    return _UPCOMING.fullmatch(DATE.sub("", text[:_LONGEST_TITLE])) is not None


def says_unreleased(text: str) -> bool:
    """Among a release's notes, where "Upcoming" or "Unreleased:" may head a group of them."""
    return _UNRELEASED_ALONE.fullmatch(text[:_LONGEST_TITLE]) is not None


def says_withdrawn(text: str) -> bool:
    """Of the paragraph that opens a release's notes."""
    return _WITHDRAWN_NOTICE.match(text) is not None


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


def releases_of(items: Sequence[Posting], agent: Agent, back_to: str | None) -> list[Release]:
    """An item that is none of this product's releases is unplaced, unless `tag_prefix` rules it out.

    A prefix does not rule out a bare number that was published after `back_to`: the prefix may be lost.
    """
    titles = [read_title(item.tag, agent) for item in items]
    is_ours = _by_prefix(titles, agent) if agent.tag_prefix else of_this_product(titles, agent)
    releases, is_recent = [], True
    for item, title in zip(items, titles, strict=True):
        if title and is_ours(title):
            releases.append(title.release(item.blocks, upcoming=item.upcoming))
            is_recent = is_recent and title.version != back_to
        elif not item.upcoming and not (title and agent.tag_prefix and (title.product or not is_recent)):
            releases.append(Release(UNPLACED, item.blocks))
    return releases


def _by_prefix(titles: Sequence[Title | None], agent: Agent) -> Callable[[Title], bool]:
    """Tags with the prefix, and those of a new form that carry on from the last of them."""
    found = [title for title in titles if title]
    needs_a_name = bool(_without_label(agent.tag_prefix or ""))

    def has_prefix(title: Title) -> bool:
        return title.names_agent and bool(title.product or not needs_a_name)

    last = newest(title.version for title in found if has_prefix(title))
    others = {title.product for title in dropwhile(lambda title: not has_prefix(title), found)} - {""}

    def is_ours(title: Title) -> bool:
        if has_prefix(title) or title.product == _without_label(agent.name):
            return True
        if not last:
            return not title.product
        (major,) = leading(last, 1)
        # After 0.x, a 1.0.0 is as likely to be another product's first release.
        is_next_major = major > 0 and leading(title.version, 3) == (major + 1, 0, 0)
        carries_on = is_next_major or (
            is_newer(title.version, last) and leading(title.version, 1) == (major,)
        )
        return carries_on and title.product not in others

    return is_ours
