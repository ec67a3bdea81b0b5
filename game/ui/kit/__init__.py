"""What any pygame game needs. It knows nothing of cards, and imports nothing of the game."""
