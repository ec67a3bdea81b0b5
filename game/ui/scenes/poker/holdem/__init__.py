"""Hold'em odds."""
