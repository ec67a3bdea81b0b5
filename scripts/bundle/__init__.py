"""What `build_bundle.py` runs, in an environment that has the game and PyInstaller."""
