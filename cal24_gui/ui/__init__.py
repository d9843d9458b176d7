"""The window and its pages, and the thin shell of threads and timers round the loops."""
