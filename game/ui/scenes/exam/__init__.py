"""The arcade run."""
