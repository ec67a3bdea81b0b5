"""The count beside a player: their ramp, their bets and their report."""
