"""The question of who is playing."""
