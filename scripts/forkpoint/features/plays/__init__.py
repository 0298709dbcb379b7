"""Cards played from start to end in the real programs, and what the site says of that."""
