"""Learn a product's releases and their notes, and find the entries that nobody has read yet."""
