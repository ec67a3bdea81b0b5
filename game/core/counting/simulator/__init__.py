"""The fast simulator. Start at `lockstep.py`."""
