"""Lists of solutions out."""
