"""The Tower's shop."""
