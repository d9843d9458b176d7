"""What is kept between starts: the history in SQLite, and typed values as JSON."""
