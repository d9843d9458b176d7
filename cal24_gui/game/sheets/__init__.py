"""Choosing a worksheet's questions."""
