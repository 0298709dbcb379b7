"""The break-even calculator: when a move pays for itself."""
