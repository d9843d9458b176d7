"""Rounds, hints, modes and lessons, and the loop that runs them. No Qt, no input or output."""
