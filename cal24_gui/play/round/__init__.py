"""One hand in play, and what clicking and writing do to it."""
