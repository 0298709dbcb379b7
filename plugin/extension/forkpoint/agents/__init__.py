"""One folder for each agent, named after its id with `_` for `-`. No other code knows an agent.

`adapter.py` downloads and drives the program, `surface.py` lists what a release offers, and `session.py`
reads its session files. An agent may lack any of them.

Hooks import a `session.py` on every call, so the `__init__.py` files here import nothing.
"""
