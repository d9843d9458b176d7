"""The table, full screen, for a class."""
