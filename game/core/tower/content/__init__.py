"""What there is in the Tower, as data."""
