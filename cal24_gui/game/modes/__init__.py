"""Practice, Sprint, Daily and Duel: what is dealt next, and how it is scored."""
