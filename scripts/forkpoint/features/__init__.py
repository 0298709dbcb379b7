"""One folder for each thing that a guide can show. Its `__init__.py` declares what it adds to a project."""
