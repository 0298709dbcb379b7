"""What `forkpoint init` writes: a small guide about an invented tool, or the least that a site needs."""

import secrets
from datetime import UTC, datetime


def new_feed_tag() -> str:
    """A feed's ids must differ from those of every other guide that began the same way."""
    return f"guide-{secrets.token_hex(4)}.invalid,{datetime.now(UTC).year}"
