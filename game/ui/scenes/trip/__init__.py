"""A trip to a casino: its plan, its workout and its table."""
