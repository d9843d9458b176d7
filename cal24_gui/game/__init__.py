"""Dealing, a round and its moves. No Qt, no input or output."""
