"""What a solution calls for, and how one would find it."""
