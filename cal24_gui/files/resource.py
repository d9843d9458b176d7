"""Where the icons, the style sheet and the translations are."""

from pathlib import Path

from cal24_gui import resources  # type: ignore[attr-defined]  # mapped in by pyproject.toml

# Qt needs real paths, and importlib.resources would add its own imports to every start.
FOLDER = Path(resources.__path__[0])
