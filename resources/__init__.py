"""Icons and translations, installed as `cal24_gui.resources`."""
