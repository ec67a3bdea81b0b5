"""The lab, which prices a bet ramp."""
