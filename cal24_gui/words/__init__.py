"""Puts what the lower layers give into words, for the window and the command line alike."""
