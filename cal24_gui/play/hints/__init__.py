"""Help that starts from the player's own position."""
