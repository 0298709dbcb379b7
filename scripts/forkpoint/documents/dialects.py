"""A block parser for Markdown as documentation sites write it, with components, callouts and tabs.

It adds three kinds of token: `wrapper` for a line that only opens or closes something, `component`
for a tag whose properties hold data, and `html` for a table or a list of definitions.
"""

import re
from bisect import bisect_right

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock

from forkpoint.documents.inline import COMMENT_ENDS
from forkpoint.documents.tags import TAG, end_of_tag

CALLOUT = re.compile(
    r"(?P<mark>:::+|///+|!!!+|\?\?\?\+? |===[+!]* (?=\")|\[!(?=\w+\](?:[-+\s]|$)))(?P<rest>.*)"
)
SHORTCODE = re.compile(r"\{(?:%|\{[<%])-? *(?P<closing>/|end)?(?P<name>if(?=version)|[\w-]++)[^{}\n]*\}\}?")
"""A tag of Hugo, Jekyll, GitBook or Markdoc. GitHub's `ifversion` ends in `endif`."""
MAX_NESTING = 100

_COMPONENT = re.compile(r"<[A-Z]+[a-z][\w.]*(?:\s|$)")


def _line(state: StateBlock, line: int) -> str:
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]


def _take(state: StateBlock, kind: str, line: int, stop: int, silent: bool) -> bool:
    """Make one token of the lines from `line` up to `stop`."""
    if not silent:
        token = state.push(kind, "", 0)
        token.content, token.map = state.getLines(line, stop, state.blkIndent, False).strip(), [line, stop]
        state.line = stop
    return True


def _line_after(state: StateBlock, position: int, end: int) -> int:
    return min(end, bisect_right(state.bMarks, position, hi=end))


def _component(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    start = state.bMarks[line] + state.tShift[line]
    if not _COMPONENT.match(_line(state, line)) or state.env.get("unclosed_component"):
        return False
    stop = end_of_tag(state.src, start)
    # Looking again from each later tag would take quadratic time.
    state.env["unclosed_component"] = stop == len(state.src) + 1
    last = _line_after(state, stop, end)
    if state.src[stop - 1 : stop] != ">" or state.src[stop : state.eMarks[last - 1]].strip():
        return False
    return _take(state, "component", line, last, silent)


def _wrapper(state: StateBlock, line: int, _end: int, silent: bool) -> bool:
    text = _line(state, line)
    is_only_tags = text.startswith("<") and not TAG.sub("", text).strip()
    is_wrapper = is_only_tags or CALLOUT.match(text) or SHORTCODE.fullmatch(text.rstrip())
    return bool(is_wrapper) and _take(state, "wrapper", line, line + 1, silent)


def _enclosed(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """An HTML `table` or `dl`, or a comment of several lines. Left open, each runs to the end."""
    text = _line(state, line)
    for opener, closer in (COMMENT_ENDS | {"<table": "</table>", "<dl": "</dl>"}).items():
        is_html = opener not in COMMENT_ENDS
        if text.startswith(opener) and (is_html or closer not in text):
            closing = next((n for n in range(line, end) if closer in _line(state, n)), end - 1)
            return _take(state, "html" if is_html else "comment", line, closing + 1, silent)
    return False


def _paragraph(state: StateBlock, line: int, end: int, _silent: bool) -> bool:
    """As in CommonMark, except that a list, fence or tag ends a paragraph however deep it is indented."""
    enders = state.md.block.ruler.getRules("paragraph")
    outer = state.parentType, state.listIndent
    state.parentType, state.listIndent = "paragraph", -1
    stop = line + 1
    while stop < end and not state.isEmpty(stop):
        # markdown-it gives a negative indent to a line that it already took as continuing a quote.
        if state.sCount[stop] >= 0 and any(rule(state, stop, end, True) for rule in enders):
            break
        stop += 1
    state.parentType, state.listIndent = outer
    return _take(state, "inline", line, stop, False)


def _parser() -> MarkdownIt:
    # MDX and MkDocs indent what a component or callout holds, so indentation never means code.
    parser = MarkdownIt("commonmark", {"maxNesting": MAX_NESTING}).enable("table")
    parser.disable(["code", "html_block", "inline", "text_join"])
    for rule in (_enclosed, _component, _wrapper):
        parser.block.ruler.before("table", rule.__name__, rule, {"alt": ["paragraph", "blockquote"]})
    parser.block.ruler.at("paragraph", _paragraph)
    return parser


PARSER = _parser()
