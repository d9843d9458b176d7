"""Solving, lists of hands, sheets and marks, as plain data. No Qt, no input or output."""
