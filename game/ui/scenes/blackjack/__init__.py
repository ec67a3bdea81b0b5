"""Choosing a table, and playing at it for your own chips."""
