"""The poker room's studies, and video poker."""
