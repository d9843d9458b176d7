"""The whole state of play. `mode` explains what all modes share."""
