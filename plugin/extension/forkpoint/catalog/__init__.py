"""A project's files as typed, cross-checked data. Imports nothing from the rest of the package."""
