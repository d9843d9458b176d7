"""The card table that every mode, the lessons and the projector share."""
