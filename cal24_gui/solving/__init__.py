"""What Solve holds: one hand, many hands, and the reading of a list. No Qt, no input or output."""
