"""Work out what a review may record, and write it to the lock."""
