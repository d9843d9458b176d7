"""Lists of hands in."""
