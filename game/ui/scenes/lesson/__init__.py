"""The first game: a real table, and words beside its cards."""
