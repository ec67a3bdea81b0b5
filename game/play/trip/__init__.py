"""Training for a trip to a casino."""
