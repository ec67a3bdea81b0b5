"""Pictures, made at the size that they are shown and cached until the window is resized."""
