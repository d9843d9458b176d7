"""The Hands page."""
