"""The window and its pages. The only layer that imports Qt."""
