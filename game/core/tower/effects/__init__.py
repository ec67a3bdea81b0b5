"""The one model for charms, inks, tricks, dealers, decks and stakes. Start at `model.py`."""
