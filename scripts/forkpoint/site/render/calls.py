"""How a call is written: a name and quoted strings between double braces."""

import ast
import re
from functools import cache

from forkpoint.catalog.pages import Call

CALL = re.compile(r"\{(?<!\$\{)\{ *(?P<name>\w+) *\((?:[^\n]{0,2000}?\}\})?")
"""What looks like a call, even one that is never closed. `${{` belongs to GitHub Actions."""


@cache
def parse_call(source: str) -> Call | None:
    """None unless it is a name and quoted strings. Nothing in a page is ever run."""
    if not source.endswith("}}"):
        return None
    try:
        expression = ast.parse(source[2:-2].strip(), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    match expression:
        case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]):
            texts = [a.value for a in arguments if isinstance(a, ast.Constant) and isinstance(a.value, str)]
            if len(texts) == len(arguments):
                return Call(name, tuple(texts))
    return None
