"""A sheet, how its questions are dealt, and how it is edited."""
