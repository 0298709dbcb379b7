"""What `forkpoint init` writes: a small guide about an invented tool, or the least that a site needs."""

import secrets


def new_feed_tag(year: int) -> str:
    """A feed's ids must differ from those of every other guide that began the same way."""
    return f"guide-{secrets.token_hex(4)}.invalid,{year}"
