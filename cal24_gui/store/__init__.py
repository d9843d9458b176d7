"""The players' history, in SQLite."""
