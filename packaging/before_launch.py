"""It runs before PyInstaller's own hooks, whose imports make nothing that needs collecting."""

import gc

gc.disable()
