"""What outlives the pages: the worker, settings, language, players, games and saving."""
