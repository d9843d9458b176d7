"""Reading and judging what a player writes."""
