"""Lists of hands in, lists of solutions out."""
