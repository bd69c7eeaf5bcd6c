"""Real statistics: the bundle, its loader and its builder. Private to ttt."""
