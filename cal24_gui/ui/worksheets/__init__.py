"""The Worksheets page."""
