"""Where the icons, the style sheet and the translations are."""

from importlib import import_module
from pathlib import Path

# Qt needs real paths, and importlib.resources would add its own imports to every start.
FOLDER = Path(import_module("cal24_gui.resources").__path__[0])
