"""A table in the Tower."""
