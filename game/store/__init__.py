"""What the game remembers about a player."""
