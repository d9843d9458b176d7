"""What the lines and cells of a class's table mean."""
