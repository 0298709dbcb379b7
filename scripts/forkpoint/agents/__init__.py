"""How to drive each agent's real program: one folder each, named after its id with `_` for `-`.

`adapter.py` downloads and drives it, and `surface.py` lists what a release offers. An agent may lack either.
"""
