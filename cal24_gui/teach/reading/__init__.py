"""What the lines and cells of a list, or of a class's table, mean."""
