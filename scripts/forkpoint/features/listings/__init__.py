"""Blocks made from the project's other pages and files."""
