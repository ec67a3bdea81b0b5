"""The Deck of Cards API. Importing this loads requests, so only the prefetch thread does."""
