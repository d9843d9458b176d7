"""Finding solutions. `solutions` is the front door."""
