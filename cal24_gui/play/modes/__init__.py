"""The whole state of play. `mode` explains how it works, and `session` holds one of each."""
