"""What real releases did in each experiment."""
