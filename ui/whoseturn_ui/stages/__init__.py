"""One stage a game: its scene, its table columns and its set-up dialog."""
