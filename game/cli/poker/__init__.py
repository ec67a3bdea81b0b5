"""The poker commands."""
