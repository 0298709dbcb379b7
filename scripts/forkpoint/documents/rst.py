"""Read reStructuredText into blocks, by way of the HTML that docutils makes of it.

Sphinx and its extensions add roles and directives without end. Any that docutils lacks is read as text.
"""

import re
from collections.abc import Sequence
from typing import Any

from docutils import nodes
from docutils.core import publish_doctree, publish_from_doctree
from docutils.parsers.rst import Directive, directives, languages, roles
from docutils.writers import html5_polyglot

from forkpoint.documents.appearance import names_a_notice, picture
from forkpoint.documents.html import read_html
from forkpoint.documents.structure import Block, Unreadable

_SETTINGS = {
    # Someone else's document reads no file of ours, and neither does a docutils.conf lying about.
    "file_insertion_enabled": False,
    "raw_enabled": False,
    "_disable_config": True,
    "embed_stylesheet": False,
    "report_level": 5,
    "halt_level": 5,
    "doctitle_xform": False,
    "docinfo_xform": False,
    "initial_header_level": 1,
    "syntax_highlight": "none",
    "output_encoding": "unicode",
    "line_length_limit": 100_000_000,  # Beyond its limit, docutils silently reads nothing.
}
_DIRECTIVE = re.compile(r"\.\. +([\w:.+-]+?) ?::")
_ROLE = re.compile(r"(?<![\w:.+-]):([\w:.+-]+):`")
_TITLE_AND_TARGET = re.compile(r"(.+?)\s<[^<>]*>", re.DOTALL)
_CODE = ("code", "code-block", "sourcecode")
_UNSEEN = ("contents", "currentmodule", "highlight", "index", "toctree")
_OPTION = re.compile(r":([\w-]+):(.*)")


def read_rst(body: str) -> list[Block]:
    _teach_docutils(body)
    try:
        tree = publish_doctree(body, settings_overrides=_SETTINGS)
        # What docutils could not parse is still text.
        for message in list(tree.findall(nodes.system_message)):
            quoted = [nodes.paragraph(text=each.astext()) for each in message.findall(nodes.literal_block)]
            message.parent.replace(message, quoted)
        for problem in list(tree.findall(nodes.problematic)):
            problem.parent.replace(problem, nodes.Text(problem.astext()))
        for image in list(tree.findall(nodes.image)):  # The writer would open an image that is embedded.
            name = picture(image.get("alt", ""), image["uri"])
            image.parent.replace(image, nodes.inline(text=name, classes=["badge"]))
        tree.transform_messages, tree.parse_messages = [], []
        page = publish_from_doctree(tree, writer=html5_polyglot.Writer(), settings_overrides=_SETTINGS)
    except RecursionError:
        raise Unreadable("it is nested too deeply") from None
    except Exception as error:  # docutils raises whatever a malformed document leads it into.
        raise Unreadable(f"docutils failed on it with {type(error).__name__}") from error
    return read_html(str(page))


def _teach_docutils(body: str) -> None:
    known: Any = languages.get_language("en")
    for name in {name.lower() for name in _DIRECTIVE.findall(body)}:
        # Sphinx has a `class` of its own, and more options for code.
        if name not in known.directives or name in ("class", *_CODE, *_UNSEEN):
            directives.register_directive(name, _AnyDirective)
    for name in {name.lower() for name in _ROLE.findall(body)} - known.roles.keys():
        roles.register_local_role(name, _any_role)


def _any_role(name: str, _source: str, text: str, *_: Any, **__: Any) -> tuple[list[Any], list[Any]]:
    """As in :ref:`limits` and :ref:`the limits <limits>`."""
    titled = _TITLE_AND_TARGET.fullmatch(text)
    shown = titled[1] if titled else text
    return [nodes.inline(text=shown, classes=["badge"]) if "bdg" in name else nodes.Text(shown)], []


class _AnyDirective(Directive):
    """Its name, arguments and options label what it holds."""

    has_content = True
    optional_arguments = 1
    final_argument_whitespace = True

    def run(self) -> Sequence[nodes.Node]:
        name, head = self.name.lower(), "".join(self.arguments)
        if name in _UNSEEN:
            return []
        if name in _CODE:
            code = "\n".join(self.content)
            captions = [text for option, text in _OPTION.findall(head) if option == "caption"]
            return [_labelled(" ".join(captions), [nodes.literal_block(code, code)])]
        body = nodes.container()
        self.state.nested_parse(self.content, self.content_offset, body, match_titles=False)
        labelled = _labelled(f"({name}) {head}", body.children)
        # With both a subject and a body, it describes that subject, as `option` and `tab` do.
        has_subject = self.block_text.partition("\n")[0].partition("::")[2].strip()
        is_notice = names_a_notice(name) or not (has_subject and self.content)
        return [nodes.container("", labelled, classes=["notice"]) if is_notice else labelled]


def _labelled(label: str, held: list[nodes.Node]) -> nodes.Element:
    item = nodes.definition_list_item("", nodes.term(text=label), nodes.definition("", *held))
    return nodes.definition_list("", item)
