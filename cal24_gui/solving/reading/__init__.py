"""What the lines and cells of a list of hands mean."""
