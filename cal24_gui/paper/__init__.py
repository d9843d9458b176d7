"""Pages for the printer and for PDF. Nothing here needs a window."""
