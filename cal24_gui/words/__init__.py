"""Sentences that the command line or paper needs. Those of a single view are beside it."""
