"""Advice before a decision and a verdict after it, at a table or in a drill."""
