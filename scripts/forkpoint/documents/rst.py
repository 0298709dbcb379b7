"""Read reStructuredText into blocks, by way of the HTML that docutils makes of it."""

from docutils import nodes
from docutils.core import publish_doctree, publish_from_doctree
from docutils.writers import html5_polyglot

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
}


def read_rst(body: str) -> list[Block]:
    try:
        tree = publish_doctree(body, settings_overrides=_SETTINGS)
        # Sphinx's directives, such as `deprecated`, are errors to docutils. Their text must not be lost.
        for message in list(tree.findall(nodes.system_message)):
            quoted = [nodes.paragraph(text=each.astext()) for each in message.findall(nodes.literal_block)]
            message.replace_self(quoted)
        for image in list(tree.findall(nodes.image)):  # The writer would open an image that is embedded.
            image.parent.remove(image)
        page = publish_from_doctree(tree, writer=html5_polyglot.Writer(), settings_overrides=_SETTINGS)
    except RecursionError:
        raise Unreadable("it is nested too deeply") from None
    return read_html(str(page))
