"""Find a cited passage in someone else's document, and tell later whether it still says the same.

`locate` chooses the sentences, `view` gathers what a reader takes in with them, and `fingerprint` hashes
that for the lock. Later, `match` finds the sentences again and `judge` gives the verdict.
"""
