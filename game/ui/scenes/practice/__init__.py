"""Learning, with no chips at stake."""
