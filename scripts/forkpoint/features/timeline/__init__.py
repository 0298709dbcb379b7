"""Timelines: what becomes of input, by when it is typed."""
