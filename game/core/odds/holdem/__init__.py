"""Hold'em equity, counted or sampled."""
