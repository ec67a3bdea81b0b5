"""The foot of the Tower: starting a run, the collection and results."""
