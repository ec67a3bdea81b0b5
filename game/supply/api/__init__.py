"""The Deck of Cards API. Importing this loads requests, so only the worker thread does."""
