"""Where shuffled cards come from: the Deck of Cards API when it answers, else a local shuffle."""
