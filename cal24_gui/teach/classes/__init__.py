"""Pupils and their marks, and what marks give: a report, slips and a follow-up."""
