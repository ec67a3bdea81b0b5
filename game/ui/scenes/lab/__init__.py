"""The lab: what a bet spread is worth."""
