"""The instruments, tunes and band behind make_sounds.py and make_music.py."""
