"""What the companion shares with the generator, which it cannot import."""

from forkpoint.catalog.problems import harmless, unknown
from forkpoint.catalog.versions import semantic_key
from forkpoint.features.calculator.formula import paid_back_at

__all__ = ["harmless", "paid_back_at", "semantic_key", "unknown"]
