"""One hand in play: its moves, by writing or by merging, and their timeline."""
