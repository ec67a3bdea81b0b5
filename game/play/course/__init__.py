"""The counting course."""
