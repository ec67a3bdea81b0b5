"""Naming a hand, and comparing two."""
