"""Find stale claims, dead links and unread releases, and record reviews in the lock.

`checking` reads top to bottom as one check, and `accepting` as one review.
"""
