"""The glossary, and the links to it from prose."""
