"""The Deck of Cards API."""
