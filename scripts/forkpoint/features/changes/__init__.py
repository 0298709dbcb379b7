"""What changed from release to release, as a page and as Atom feeds."""
