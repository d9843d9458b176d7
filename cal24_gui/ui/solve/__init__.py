"""The Solve page."""
