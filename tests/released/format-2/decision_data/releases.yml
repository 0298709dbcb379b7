# The day on which each release was published. `forkpoint releases` adds to it, and keeps no comments.
tool:
  2.0.0: 2026-03-02
  2.1.30: 2026-07-11
  2.1.40: 2026-08-20
