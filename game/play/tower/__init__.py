"""The player's runs up the Tower."""
