"""What card scenes share: the felt, the playback of events, and panels."""
