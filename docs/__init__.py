"""The manual, installed as `cal24_gui.docs` so that the Help menu can show it."""
