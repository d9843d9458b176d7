"""What is kept between starts: the history in SQLite, and the games in play as JSON."""
