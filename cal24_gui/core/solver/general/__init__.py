"""The general search, for any numbers under any rules."""
