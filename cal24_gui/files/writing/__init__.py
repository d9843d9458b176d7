"""Writing documents, by one table of formats."""
